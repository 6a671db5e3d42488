// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-cycle-first.in" with { type: "text" };
import out0 from "./edge-cycle-first.out" with { type: "text" };
import in1 from "./edge-cycle-last.in" with { type: "text" };
import out1 from "./edge-cycle-last.out" with { type: "text" };
import in2 from "./edge-triangle.in" with { type: "text" };
import out2 from "./edge-triangle.out" with { type: "text" };
import in3 from "./edge-two-pieces-join.in" with { type: "text" };
import out3 from "./edge-two-pieces-join.out" with { type: "text" };
import in4 from "./sample-1.in" with { type: "text" };
import out4 from "./sample-1.out" with { type: "text" };
import in5 from "./sample-2.in" with { type: "text" };
import out5 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-cycle-first", input: in0, output: out0 },
  { name: "edge-cycle-last", input: in1, output: out1 },
  { name: "edge-triangle", input: in2, output: out2 },
  { name: "edge-two-pieces-join", input: in3, output: out3 },
  { name: "sample-1", input: in4, output: out4 },
  { name: "sample-2", input: in5, output: out5 },
];
