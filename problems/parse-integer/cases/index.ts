// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-empty.in" with { type: "text" };
import out0 from "./edge-empty.out" with { type: "text" };
import in1 from "./edge-exponent.in" with { type: "text" };
import out1 from "./edge-exponent.out" with { type: "text" };
import in2 from "./edge-fraction-and-exponent.in" with { type: "text" };
import out2 from "./edge-fraction-and-exponent.out" with { type: "text" };
import in3 from "./edge-hexadecimal.in" with { type: "text" };
import out3 from "./edge-hexadecimal.out" with { type: "text" };
import in4 from "./edge-infinity.in" with { type: "text" };
import out4 from "./edge-infinity.out" with { type: "text" };
import in5 from "./edge-just-above-the-smallest.in" with { type: "text" };
import out5 from "./edge-just-above-the-smallest.out" with { type: "text" };
import in6 from "./edge-just-too-large.in" with { type: "text" };
import out6 from "./edge-just-too-large.out" with { type: "text" };
import in7 from "./edge-just-too-small.in" with { type: "text" };
import out7 from "./edge-just-too-small.out" with { type: "text" };
import in8 from "./edge-many-leading-zeros.in" with { type: "text" };
import out8 from "./edge-many-leading-zeros.out" with { type: "text" };
import in9 from "./edge-only-a-sign.in" with { type: "text" };
import out9 from "./edge-only-a-sign.out" with { type: "text" };
import in10 from "./edge-only-spaces.in" with { type: "text" };
import out10 from "./edge-only-spaces.out" with { type: "text" };
import in11 from "./edge-past-64-bits.in" with { type: "text" };
import out11 from "./edge-past-64-bits.out" with { type: "text" };
import in12 from "./edge-space-after-the-sign.in" with { type: "text" };
import out12 from "./edge-space-after-the-sign.out" with { type: "text" };
import in13 from "./edge-space-between-digits.in" with { type: "text" };
import out13 from "./edge-space-between-digits.out" with { type: "text" };
import in14 from "./edge-two-signs.in" with { type: "text" };
import out14 from "./edge-two-signs.out" with { type: "text" };
import in15 from "./sample-1.in" with { type: "text" };
import out15 from "./sample-1.out" with { type: "text" };
import in16 from "./sample-2.in" with { type: "text" };
import out16 from "./sample-2.out" with { type: "text" };
import in17 from "./sample-3.in" with { type: "text" };
import out17 from "./sample-3.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-empty", input: in0, output: out0 },
  { name: "edge-exponent", input: in1, output: out1 },
  { name: "edge-fraction-and-exponent", input: in2, output: out2 },
  { name: "edge-hexadecimal", input: in3, output: out3 },
  { name: "edge-infinity", input: in4, output: out4 },
  { name: "edge-just-above-the-smallest", input: in5, output: out5 },
  { name: "edge-just-too-large", input: in6, output: out6 },
  { name: "edge-just-too-small", input: in7, output: out7 },
  { name: "edge-many-leading-zeros", input: in8, output: out8 },
  { name: "edge-only-a-sign", input: in9, output: out9 },
  { name: "edge-only-spaces", input: in10, output: out10 },
  { name: "edge-past-64-bits", input: in11, output: out11 },
  { name: "edge-space-after-the-sign", input: in12, output: out12 },
  { name: "edge-space-between-digits", input: in13, output: out13 },
  { name: "edge-two-signs", input: in14, output: out14 },
  { name: "sample-1", input: in15, output: out15 },
  { name: "sample-2", input: in16, output: out16 },
  { name: "sample-3", input: in17, output: out17 },
];
