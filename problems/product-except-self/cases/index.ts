// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-equal-numbers.in" with { type: "text" };
import out0 from "./edge-equal-numbers.out" with { type: "text" };
import in1 from "./edge-lowest-32-bits.in" with { type: "text" };
import out1 from "./edge-lowest-32-bits.out" with { type: "text" };
import in2 from "./edge-near-32-bits.in" with { type: "text" };
import out2 from "./edge-near-32-bits.out" with { type: "text" };
import in3 from "./edge-two-numbers.in" with { type: "text" };
import out3 from "./edge-two-numbers.out" with { type: "text" };
import in4 from "./edge-two-zeros.in" with { type: "text" };
import out4 from "./edge-two-zeros.out" with { type: "text" };
import in5 from "./edge-zero-first.in" with { type: "text" };
import out5 from "./edge-zero-first.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-equal-numbers", input: in0, output: out0 },
  { name: "edge-lowest-32-bits", input: in1, output: out1 },
  { name: "edge-near-32-bits", input: in2, output: out2 },
  { name: "edge-two-numbers", input: in3, output: out3 },
  { name: "edge-two-zeros", input: in4, output: out4 },
  { name: "edge-zero-first", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
