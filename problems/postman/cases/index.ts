// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-houses-50x50.in" with { type: "text" };
import out0 from "./edge-all-houses-50x50.out" with { type: "text" };
import in1 from "./edge-diagonal-pair.in" with { type: "text" };
import out1 from "./edge-diagonal-pair.out" with { type: "text" };
import in2 from "./edge-field-between.in" with { type: "text" };
import out2 from "./edge-field-between.out" with { type: "text" };
import in3 from "./edge-flat-at-a-million.in" with { type: "text" };
import out3 from "./edge-flat-at-a-million.out" with { type: "text" };
import in4 from "./edge-flat-at-one.in" with { type: "text" };
import out4 from "./edge-flat-at-one.out" with { type: "text" };
import in5 from "./edge-high-wall.in" with { type: "text" };
import out5 from "./edge-high-wall.out" with { type: "text" };
import in6 from "./edge-low-or-high-pass.in" with { type: "text" };
import out6 from "./edge-low-or-high-pass.out" with { type: "text" };
import in7 from "./edge-low-wall.in" with { type: "text" };
import out7 from "./edge-low-wall.out" with { type: "text" };
import in8 from "./edge-neighbours-2x2.in" with { type: "text" };
import out8 from "./edge-neighbours-2x2.out" with { type: "text" };
import in9 from "./edge-office-below-house.in" with { type: "text" };
import out9 from "./edge-office-below-house.out" with { type: "text" };
import in10 from "./edge-one-and-a-million.in" with { type: "text" };
import out10 from "./edge-one-and-a-million.out" with { type: "text" };
import in11 from "./edge-one-to-three-digits.in" with { type: "text" };
import out11 from "./edge-one-to-three-digits.out" with { type: "text" };
import in12 from "./edge-opposite-edges.in" with { type: "text" };
import out12 from "./edge-opposite-edges.out" with { type: "text" };
import in13 from "./edge-rising-diagonal.in" with { type: "text" };
import out13 from "./edge-rising-diagonal.out" with { type: "text" };
import in14 from "./edge-two-houses-2x2.in" with { type: "text" };
import out14 from "./edge-two-houses-2x2.out" with { type: "text" };
import in15 from "./edge-two-walls.in" with { type: "text" };
import out15 from "./edge-two-walls.out" with { type: "text" };
import in16 from "./sample-1.in" with { type: "text" };
import out16 from "./sample-1.out" with { type: "text" };
import in17 from "./sample-2.in" with { type: "text" };
import out17 from "./sample-2.out" with { type: "text" };
import in18 from "./sample-3.in" with { type: "text" };
import out18 from "./sample-3.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-houses-50x50", input: in0, output: out0 },
  { name: "edge-diagonal-pair", input: in1, output: out1 },
  { name: "edge-field-between", input: in2, output: out2 },
  { name: "edge-flat-at-a-million", input: in3, output: out3 },
  { name: "edge-flat-at-one", input: in4, output: out4 },
  { name: "edge-high-wall", input: in5, output: out5 },
  { name: "edge-low-or-high-pass", input: in6, output: out6 },
  { name: "edge-low-wall", input: in7, output: out7 },
  { name: "edge-neighbours-2x2", input: in8, output: out8 },
  { name: "edge-office-below-house", input: in9, output: out9 },
  { name: "edge-one-and-a-million", input: in10, output: out10 },
  { name: "edge-one-to-three-digits", input: in11, output: out11 },
  { name: "edge-opposite-edges", input: in12, output: out12 },
  { name: "edge-rising-diagonal", input: in13, output: out13 },
  { name: "edge-two-houses-2x2", input: in14, output: out14 },
  { name: "edge-two-walls", input: in15, output: out15 },
  { name: "sample-1", input: in16, output: out16 },
  { name: "sample-2", input: in17, output: out17 },
  { name: "sample-3", input: in18, output: out18 },
];
