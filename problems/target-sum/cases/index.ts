// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-lowest-target.in" with { type: "text" };
import out0 from "./edge-lowest-target.out" with { type: "text" };
import in1 from "./edge-one-zero.in" with { type: "text" };
import out1 from "./edge-one-zero.out" with { type: "text" };
import in2 from "./edge-target-above-every-sum.in" with { type: "text" };
import out2 from "./edge-target-above-every-sum.out" with { type: "text" };
import in3 from "./edge-target-below-every-sum.in" with { type: "text" };
import out3 from "./edge-target-below-every-sum.out" with { type: "text" };
import in4 from "./edge-zeros-beside-a-number.in" with { type: "text" };
import out4 from "./edge-zeros-beside-a-number.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-lowest-target", input: in0, output: out0 },
  { name: "edge-one-zero", input: in1, output: out1 },
  { name: "edge-target-above-every-sum", input: in2, output: out2 },
  { name: "edge-target-below-every-sum", input: in3, output: out3 },
  { name: "edge-zeros-beside-a-number", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
