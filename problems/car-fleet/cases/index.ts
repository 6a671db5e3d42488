// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-arrivals-in-one-hour.in" with { type: "text" };
import out0 from "./edge-arrivals-in-one-hour.out" with { type: "text" };
import in1 from "./edge-equal-speeds.in" with { type: "text" };
import out1 from "./edge-equal-speeds.out" with { type: "text" };
import in2 from "./edge-nearly-equal-arrivals.in" with { type: "text" };
import out2 from "./edge-nearly-equal-arrivals.out" with { type: "text" };
import in3 from "./edge-one-car.in" with { type: "text" };
import out3 from "./edge-one-car.out" with { type: "text" };
import in4 from "./edge-one-step-from-the-target.in" with { type: "text" };
import out4 from "./edge-one-step-from-the-target.out" with { type: "text" };
import in5 from "./edge-slowest-in-front.in" with { type: "text" };
import out5 from "./edge-slowest-in-front.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-arrivals-in-one-hour", input: in0, output: out0 },
  { name: "edge-equal-speeds", input: in1, output: out1 },
  { name: "edge-nearly-equal-arrivals", input: in2, output: out2 },
  { name: "edge-one-car", input: in3, output: out3 },
  { name: "edge-one-step-from-the-target", input: in4, output: out4 },
  { name: "edge-slowest-in-front", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
