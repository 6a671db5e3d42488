// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-just-too-large.in" with { type: "text" };
import out0 from "./edge-just-too-large.out" with { type: "text" };
import in1 from "./edge-just-too-small.in" with { type: "text" };
import out1 from "./edge-just-too-small.out" with { type: "text" };
import in2 from "./edge-largest-result.in" with { type: "text" };
import out2 from "./edge-largest-result.out" with { type: "text" };
import in3 from "./edge-largest.in" with { type: "text" };
import out3 from "./edge-largest.out" with { type: "text" };
import in4 from "./edge-smallest-result.in" with { type: "text" };
import out4 from "./edge-smallest-result.out" with { type: "text" };
import in5 from "./edge-smallest.in" with { type: "text" };
import out5 from "./edge-smallest.out" with { type: "text" };
import in6 from "./edge-zero.in" with { type: "text" };
import out6 from "./edge-zero.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };
import in9 from "./sample-3.in" with { type: "text" };
import out9 from "./sample-3.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-just-too-large", input: in0, output: out0 },
  { name: "edge-just-too-small", input: in1, output: out1 },
  { name: "edge-largest-result", input: in2, output: out2 },
  { name: "edge-largest", input: in3, output: out3 },
  { name: "edge-smallest-result", input: in4, output: out4 },
  { name: "edge-smallest", input: in5, output: out5 },
  { name: "edge-zero", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
  { name: "sample-3", input: in9, output: out9 },
];
