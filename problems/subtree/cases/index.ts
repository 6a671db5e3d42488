// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-bud-in-between.in" with { type: "text" };
import out0 from "./edge-bud-in-between.out" with { type: "text" };
import in1 from "./edge-drawing-is-larger.in" with { type: "text" };
import out1 from "./edge-drawing-is-larger.out" with { type: "text" };
import in2 from "./edge-match-below-a-near-match.in" with { type: "text" };
import out2 from "./edge-match-below-a-near-match.out" with { type: "text" };
import in3 from "./edge-other-side.in" with { type: "text" };
import out3 from "./edge-other-side.out" with { type: "text" };
import in4 from "./edge-other-sign.in" with { type: "text" };
import out4 from "./edge-other-sign.out" with { type: "text" };
import in5 from "./edge-same-last-digit.in" with { type: "text" };
import out5 from "./edge-same-last-digit.out" with { type: "text" };
import in6 from "./edge-whole-bush.in" with { type: "text" };
import out6 from "./edge-whole-bush.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-bud-in-between", input: in0, output: out0 },
  { name: "edge-drawing-is-larger", input: in1, output: out1 },
  { name: "edge-match-below-a-near-match", input: in2, output: out2 },
  { name: "edge-other-side", input: in3, output: out3 },
  { name: "edge-other-sign", input: in4, output: out4 },
  { name: "edge-same-last-digit", input: in5, output: out5 },
  { name: "edge-whole-bush", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
