// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-negative.in" with { type: "text" };
import out0 from "./edge-all-negative.out" with { type: "text" };
import in1 from "./edge-empty-start.in" with { type: "text" };
import out1 from "./edge-empty-start.out" with { type: "text" };
import in2 from "./edge-long-start.in" with { type: "text" };
import out2 from "./edge-long-start.out" with { type: "text" };
import in3 from "./edge-no-calls.in" with { type: "text" };
import out3 from "./edge-no-calls.out" with { type: "text" };
import in4 from "./sample-1.in" with { type: "text" };
import out4 from "./sample-1.out" with { type: "text" };
import in5 from "./sample-2.in" with { type: "text" };
import out5 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-negative", input: in0, output: out0 },
  { name: "edge-empty-start", input: in1, output: out1 },
  { name: "edge-long-start", input: in2, output: out2 },
  { name: "edge-no-calls", input: in3, output: out3 },
  { name: "sample-1", input: in4, output: out4 },
  { name: "sample-2", input: in5, output: out5 },
];
