// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-large-quotient.in" with { type: "text" };
import out0 from "./edge-large-quotient.out" with { type: "text" };
import in1 from "./edge-negative-fraction.in" with { type: "text" };
import out1 from "./edge-negative-fraction.out" with { type: "text" };
import in2 from "./edge-one-number.in" with { type: "text" };
import out2 from "./edge-one-number.out" with { type: "text" };
import in3 from "./edge-operators-last.in" with { type: "text" };
import out3 from "./edge-operators-last.out" with { type: "text" };
import in4 from "./edge-zero-operand.in" with { type: "text" };
import out4 from "./edge-zero-operand.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-large-quotient", input: in0, output: out0 },
  { name: "edge-negative-fraction", input: in1, output: out1 },
  { name: "edge-one-number", input: in2, output: out2 },
  { name: "edge-operators-last", input: in3, output: out3 },
  { name: "edge-zero-operand", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
