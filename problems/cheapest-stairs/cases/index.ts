// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-cheaper-step-misleads.in" with { type: "text" };
import out0 from "./edge-cheaper-step-misleads.out" with { type: "text" };
import in1 from "./edge-first-is-cheaper.in" with { type: "text" };
import out1 from "./edge-first-is-cheaper.out" with { type: "text" };
import in2 from "./edge-second-is-cheaper.in" with { type: "text" };
import out2 from "./edge-second-is-cheaper.out" with { type: "text" };
import in3 from "./edge-two-free-steps.in" with { type: "text" };
import out3 from "./edge-two-free-steps.out" with { type: "text" };
import in4 from "./sample-1.in" with { type: "text" };
import out4 from "./sample-1.out" with { type: "text" };
import in5 from "./sample-2.in" with { type: "text" };
import out5 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-cheaper-step-misleads", input: in0, output: out0 },
  { name: "edge-first-is-cheaper", input: in1, output: out1 },
  { name: "edge-second-is-cheaper", input: in2, output: out2 },
  { name: "edge-two-free-steps", input: in3, output: out3 },
  { name: "sample-1", input: in4, output: out4 },
  { name: "sample-2", input: in5, output: out5 },
];
