// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-count-first.in" with { type: "text" };
import out0 from "./edge-count-first.out" with { type: "text" };
import in1 from "./edge-largest-square.in" with { type: "text" };
import out1 from "./edge-largest-square.out" with { type: "text" };
import in2 from "./edge-no-calls.in" with { type: "text" };
import out2 from "./edge-no-calls.out" with { type: "text" };
import in3 from "./edge-one-point-three-times.in" with { type: "text" };
import out3 from "./edge-one-point-three-times.out" with { type: "text" };
import in4 from "./edge-same-digits.in" with { type: "text" };
import out4 from "./edge-same-digits.out" with { type: "text" };
import in5 from "./edge-tilted-square.in" with { type: "text" };
import out5 from "./edge-tilted-square.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-count-first", input: in0, output: out0 },
  { name: "edge-largest-square", input: in1, output: out1 },
  { name: "edge-no-calls", input: in2, output: out2 },
  { name: "edge-one-point-three-times", input: in3, output: out3 },
  { name: "edge-same-digits", input: in4, output: out4 },
  { name: "edge-tilted-square", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
