// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-open-2x2.in" with { type: "text" };
import out0 from "./edge-all-open-2x2.out" with { type: "text" };
import in1 from "./edge-code-aa-card-a.in" with { type: "text" };
import out1 from "./edge-code-aa-card-a.out" with { type: "text" };
import in2 from "./edge-code-ac-card-abc.in" with { type: "text" };
import out2 from "./edge-code-ac-card-abc.out" with { type: "text" };
import in3 from "./edge-code-ba-card-ab.in" with { type: "text" };
import out3 from "./edge-code-ba-card-ab.out" with { type: "text" };
import in4 from "./edge-corridor-3x100.in" with { type: "text" };
import out4 from "./edge-corridor-3x100.out" with { type: "text" };
import in5 from "./edge-corridor-3x4.in" with { type: "text" };
import out5 from "./edge-corridor-3x4.out" with { type: "text" };
import in6 from "./edge-exit-down.in" with { type: "text" };
import out6 from "./edge-exit-down.out" with { type: "text" };
import in7 from "./edge-exit-left.in" with { type: "text" };
import out7 from "./edge-exit-left.out" with { type: "text" };
import in8 from "./edge-exit-right.in" with { type: "text" };
import out8 from "./edge-exit-right.out" with { type: "text" };
import in9 from "./edge-exit-up.in" with { type: "text" };
import out9 from "./edge-exit-up.out" with { type: "text" };
import in10 from "./edge-one-open-room.in" with { type: "text" };
import out10 from "./edge-one-open-room.out" with { type: "text" };
import in11 from "./edge-open-corners.in" with { type: "text" };
import out11 from "./edge-open-corners.out" with { type: "text" };
import in12 from "./edge-start-on-border.in" with { type: "text" };
import out12 from "./edge-start-on-border.out" with { type: "text" };
import in13 from "./edge-tall-100x2.in" with { type: "text" };
import out13 from "./edge-tall-100x2.out" with { type: "text" };
import in14 from "./edge-twenty-letters.in" with { type: "text" };
import out14 from "./edge-twenty-letters.out" with { type: "text" };
import in15 from "./edge-two-exits.in" with { type: "text" };
import out15 from "./edge-two-exits.out" with { type: "text" };
import in16 from "./edge-wide-2x100.in" with { type: "text" };
import out16 from "./edge-wide-2x100.out" with { type: "text" };
import in17 from "./sample-1.in" with { type: "text" };
import out17 from "./sample-1.out" with { type: "text" };
import in18 from "./sample-2.in" with { type: "text" };
import out18 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-open-2x2", input: in0, output: out0 },
  { name: "edge-code-aa-card-a", input: in1, output: out1 },
  { name: "edge-code-ac-card-abc", input: in2, output: out2 },
  { name: "edge-code-ba-card-ab", input: in3, output: out3 },
  { name: "edge-corridor-3x100", input: in4, output: out4 },
  { name: "edge-corridor-3x4", input: in5, output: out5 },
  { name: "edge-exit-down", input: in6, output: out6 },
  { name: "edge-exit-left", input: in7, output: out7 },
  { name: "edge-exit-right", input: in8, output: out8 },
  { name: "edge-exit-up", input: in9, output: out9 },
  { name: "edge-one-open-room", input: in10, output: out10 },
  { name: "edge-open-corners", input: in11, output: out11 },
  { name: "edge-start-on-border", input: in12, output: out12 },
  { name: "edge-tall-100x2", input: in13, output: out13 },
  { name: "edge-twenty-letters", input: in14, output: out14 },
  { name: "edge-two-exits", input: in15, output: out15 },
  { name: "edge-wide-2x100", input: in16, output: out16 },
  { name: "sample-1", input: in17, output: out17 },
  { name: "sample-2", input: in18, output: out18 },
];
