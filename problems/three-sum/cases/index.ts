// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-ends-of-the-range.in" with { type: "text" };
import out0 from "./edge-ends-of-the-range.out" with { type: "text" };
import in1 from "./edge-five-zeros.in" with { type: "text" };
import out1 from "./edge-five-zeros.out" with { type: "text" };
import in2 from "./edge-pairs-repeated.in" with { type: "text" };
import out2 from "./edge-pairs-repeated.out" with { type: "text" };
import in3 from "./edge-three-zeros.in" with { type: "text" };
import out3 from "./edge-three-zeros.out" with { type: "text" };
import in4 from "./edge-two-with-one-first.in" with { type: "text" };
import out4 from "./edge-two-with-one-first.out" with { type: "text" };
import in5 from "./edge-two-zeros.in" with { type: "text" };
import out5 from "./edge-two-zeros.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-ends-of-the-range", input: in0, output: out0 },
  { name: "edge-five-zeros", input: in1, output: out1 },
  { name: "edge-pairs-repeated", input: in2, output: out2 },
  { name: "edge-three-zeros", input: in3, output: out3 },
  { name: "edge-two-with-one-first", input: in4, output: out4 },
  { name: "edge-two-zeros", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
