// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-base-zero.in" with { type: "text" };
import out0 from "./edge-base-zero.out" with { type: "text" };
import in1 from "./edge-minus-one-to-the-largest.in" with { type: "text" };
import out1 from "./edge-minus-one-to-the-largest.out" with { type: "text" };
import in2 from "./edge-minus-one-to-the-smallest.in" with { type: "text" };
import out2 from "./edge-minus-one-to-the-smallest.out" with { type: "text" };
import in3 from "./edge-power-one.in" with { type: "text" };
import out3 from "./edge-power-one.out" with { type: "text" };
import in4 from "./edge-power-zero.in" with { type: "text" };
import out4 from "./edge-power-zero.out" with { type: "text" };
import in5 from "./edge-two-to-the-smallest.in" with { type: "text" };
import out5 from "./edge-two-to-the-smallest.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-base-zero", input: in0, output: out0 },
  { name: "edge-minus-one-to-the-largest", input: in1, output: out1 },
  { name: "edge-minus-one-to-the-smallest", input: in2, output: out2 },
  { name: "edge-power-one", input: in3, output: out3 },
  { name: "edge-power-zero", input: in4, output: out4 },
  { name: "edge-two-to-the-smallest", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
