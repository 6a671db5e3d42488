// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-ends-of-the-range.in" with { type: "text" };
import out0 from "./edge-ends-of-the-range.out" with { type: "text" };
import in1 from "./edge-one-play.in" with { type: "text" };
import out1 from "./edge-one-play.out" with { type: "text" };
import in2 from "./edge-one-song.in" with { type: "text" };
import out2 from "./edge-one-song.out" with { type: "text" };
import in3 from "./edge-ten-and-nine.in" with { type: "text" };
import out3 from "./edge-ten-and-nine.out" with { type: "text" };
import in4 from "./edge-tie-at-the-top.in" with { type: "text" };
import out4 from "./edge-tie-at-the-top.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-ends-of-the-range", input: in0, output: out0 },
  { name: "edge-one-play", input: in1, output: out1 },
  { name: "edge-one-song", input: in2, output: out2 },
  { name: "edge-ten-and-nine", input: in3, output: out3 },
  { name: "edge-tie-at-the-top", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
