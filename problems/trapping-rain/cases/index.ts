// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-equal-walls.in" with { type: "text" };
import out0 from "./edge-equal-walls.out" with { type: "text" };
import in1 from "./edge-flat.in" with { type: "text" };
import out1 from "./edge-flat.out" with { type: "text" };
import in2 from "./edge-lower-right-wall.in" with { type: "text" };
import out2 from "./edge-lower-right-wall.out" with { type: "text" };
import in3 from "./edge-one-bar.in" with { type: "text" };
import out3 from "./edge-one-bar.out" with { type: "text" };
import in4 from "./edge-steps-down.in" with { type: "text" };
import out4 from "./edge-steps-down.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-equal-walls", input: in0, output: out0 },
  { name: "edge-flat", input: in1, output: out1 },
  { name: "edge-lower-right-wall", input: in2, output: out2 },
  { name: "edge-one-bar", input: in3, output: out3 },
  { name: "edge-steps-down", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
