// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-equal-ends.in" with { type: "text" };
import out0 from "./edge-equal-ends.out" with { type: "text" };
import in1 from "./edge-low-ends-win.in" with { type: "text" };
import out1 from "./edge-low-ends-win.out" with { type: "text" };
import in2 from "./edge-no-height.in" with { type: "text" };
import out2 from "./edge-no-height.out" with { type: "text" };
import in3 from "./edge-rising.in" with { type: "text" };
import out3 from "./edge-rising.out" with { type: "text" };
import in4 from "./edge-tall-neighbours.in" with { type: "text" };
import out4 from "./edge-tall-neighbours.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-equal-ends", input: in0, output: out0 },
  { name: "edge-low-ends-win", input: in1, output: out1 },
  { name: "edge-no-height", input: in2, output: out2 },
  { name: "edge-rising", input: in3, output: out3 },
  { name: "edge-tall-neighbours", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
