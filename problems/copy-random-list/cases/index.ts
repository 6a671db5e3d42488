// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-empty.in" with { type: "text" };
import out0 from "./edge-empty.out" with { type: "text" };
import in1 from "./edge-equal-values-in-a-ring.in" with { type: "text" };
import out1 from "./edge-equal-values-in-a-ring.out" with { type: "text" };
import in2 from "./edge-no-random-pointers.in" with { type: "text" };
import out2 from "./edge-no-random-pointers.out" with { type: "text" };
import in3 from "./edge-points-to-itself.in" with { type: "text" };
import out3 from "./edge-points-to-itself.out" with { type: "text" };
import in4 from "./sample-1.in" with { type: "text" };
import out4 from "./sample-1.out" with { type: "text" };
import in5 from "./sample-2.in" with { type: "text" };
import out5 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-empty", input: in0, output: out0 },
  { name: "edge-equal-values-in-a-ring", input: in1, output: out1 },
  { name: "edge-no-random-pointers", input: in2, output: out2 },
  { name: "edge-points-to-itself", input: in3, output: out3 },
  { name: "sample-1", input: in4, output: out4 },
  { name: "sample-2", input: in5, output: out5 },
];
