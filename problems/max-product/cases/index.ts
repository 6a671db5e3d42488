// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-best-after-a-zero.in" with { type: "text" };
import out0 from "./edge-best-after-a-zero.out" with { type: "text" };
import in1 from "./edge-lowest-32-bits.in" with { type: "text" };
import out1 from "./edge-lowest-32-bits.out" with { type: "text" };
import in2 from "./edge-near-32-bits.in" with { type: "text" };
import out2 from "./edge-near-32-bits.out" with { type: "text" };
import in3 from "./edge-negative-in-the-middle.in" with { type: "text" };
import out3 from "./edge-negative-in-the-middle.out" with { type: "text" };
import in4 from "./edge-one-negative.in" with { type: "text" };
import out4 from "./edge-one-negative.out" with { type: "text" };
import in5 from "./edge-three-negatives.in" with { type: "text" };
import out5 from "./edge-three-negatives.out" with { type: "text" };
import in6 from "./edge-two-negatives.in" with { type: "text" };
import out6 from "./edge-two-negatives.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-best-after-a-zero", input: in0, output: out0 },
  { name: "edge-lowest-32-bits", input: in1, output: out1 },
  { name: "edge-near-32-bits", input: in2, output: out2 },
  { name: "edge-negative-in-the-middle", input: in3, output: out3 },
  { name: "edge-one-negative", input: in4, output: out4 },
  { name: "edge-three-negatives", input: in5, output: out5 },
  { name: "edge-two-negatives", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
