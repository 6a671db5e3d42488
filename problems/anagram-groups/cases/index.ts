// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-ad-and-bc.in" with { type: "text" };
import out0 from "./edge-ad-and-bc.out" with { type: "text" };
import in1 from "./edge-constructor.in" with { type: "text" };
import out1 from "./edge-constructor.out" with { type: "text" };
import in2 from "./edge-one-and-eleven.in" with { type: "text" };
import out2 from "./edge-one-and-eleven.out" with { type: "text" };
import in3 from "./edge-one-blank.in" with { type: "text" };
import out3 from "./edge-one-blank.out" with { type: "text" };
import in4 from "./edge-same-letters-other-counts.in" with { type: "text" };
import out4 from "./edge-same-letters-other-counts.out" with { type: "text" };
import in5 from "./edge-ten-of-a-letter.in" with { type: "text" };
import out5 from "./edge-ten-of-a-letter.out" with { type: "text" };
import in6 from "./edge-two-blanks.in" with { type: "text" };
import out6 from "./edge-two-blanks.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-ad-and-bc", input: in0, output: out0 },
  { name: "edge-constructor", input: in1, output: out1 },
  { name: "edge-one-and-eleven", input: in2, output: out2 },
  { name: "edge-one-blank", input: in3, output: out3 },
  { name: "edge-same-letters-other-counts", input: in4, output: out4 },
  { name: "edge-ten-of-a-letter", input: in5, output: out5 },
  { name: "edge-two-blanks", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
