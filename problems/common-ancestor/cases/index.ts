// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-ancestor-is-zero.in" with { type: "text" };
import out0 from "./edge-ancestor-is-zero.out" with { type: "text" };
import in1 from "./edge-either-side-of-the-root.in" with { type: "text" };
import out1 from "./edge-either-side-of-the-root.out" with { type: "text" };
import in2 from "./edge-far-apart.in" with { type: "text" };
import out2 from "./edge-far-apart.out" with { type: "text" };
import in3 from "./edge-second-is-above-the-first.in" with { type: "text" };
import out3 from "./edge-second-is-above-the-first.out" with { type: "text" };
import in4 from "./edge-two-houses.in" with { type: "text" };
import out4 from "./edge-two-houses.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-ancestor-is-zero", input: in0, output: out0 },
  { name: "edge-either-side-of-the-root", input: in1, output: out1 },
  { name: "edge-far-apart", input: in2, output: out2 },
  { name: "edge-second-is-above-the-first", input: in3, output: out3 },
  { name: "edge-two-houses", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
