// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-always-rising.in" with { type: "text" };
import out0 from "./edge-always-rising.out" with { type: "text" };
import in1 from "./edge-long-wait.in" with { type: "text" };
import out1 from "./edge-long-wait.out" with { type: "text" };
import in2 from "./edge-one-day.in" with { type: "text" };
import out2 from "./edge-one-day.out" with { type: "text" };
import in3 from "./edge-one-rise.in" with { type: "text" };
import out3 from "./edge-one-rise.out" with { type: "text" };
import in4 from "./edge-rises-side-by-side.in" with { type: "text" };
import out4 from "./edge-rises-side-by-side.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-always-rising", input: in0, output: out0 },
  { name: "edge-long-wait", input: in1, output: out1 },
  { name: "edge-one-day", input: in2, output: out2 },
  { name: "edge-one-rise", input: in3, output: out3 },
  { name: "edge-rises-side-by-side", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
