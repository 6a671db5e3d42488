// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-backslash-last.in" with { type: "text" };
import out0 from "./edge-backslash-last.out" with { type: "text" };
import in1 from "./edge-digits-and-marks.in" with { type: "text" };
import out1 from "./edge-digits-and-marks.out" with { type: "text" };
import in2 from "./edge-empty-at-both-ends.in" with { type: "text" };
import out2 from "./edge-empty-at-both-ends.out" with { type: "text" };
import in3 from "./edge-lowest-and-highest-codes.in" with { type: "text" };
import out3 from "./edge-lowest-and-highest-codes.out" with { type: "text" };
import in4 from "./edge-one-empty.in" with { type: "text" };
import out4 from "./edge-one-empty.out" with { type: "text" };
import in5 from "./edge-spaces-and-line-breaks.in" with { type: "text" };
import out5 from "./edge-spaces-and-line-breaks.out" with { type: "text" };
import in6 from "./edge-ten-characters.in" with { type: "text" };
import out6 from "./edge-ten-characters.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-backslash-last", input: in0, output: out0 },
  { name: "edge-digits-and-marks", input: in1, output: out1 },
  { name: "edge-empty-at-both-ends", input: in2, output: out2 },
  { name: "edge-lowest-and-highest-codes", input: in3, output: out3 },
  { name: "edge-one-empty", input: in4, output: out4 },
  { name: "edge-spaces-and-line-breaks", input: in5, output: out5 },
  { name: "edge-ten-characters", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
