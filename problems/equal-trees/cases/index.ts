// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-both-empty.in" with { type: "text" };
import out0 from "./edge-both-empty.out" with { type: "text" };
import in1 from "./edge-empty-and-zero.in" with { type: "text" };
import out1 from "./edge-empty-and-zero.out" with { type: "text" };
import in2 from "./edge-extra-lowest.in" with { type: "text" };
import out2 from "./edge-extra-lowest.out" with { type: "text" };
import in3 from "./edge-extra-minus-one.in" with { type: "text" };
import out3 from "./edge-extra-minus-one.out" with { type: "text" };
import in4 from "./edge-highest-on-either-side.in" with { type: "text" };
import out4 from "./edge-highest-on-either-side.out" with { type: "text" };
import in5 from "./edge-lowest-on-either-side.in" with { type: "text" };
import out5 from "./edge-lowest-on-either-side.out" with { type: "text" };
import in6 from "./edge-minus-one-on-either-side.in" with { type: "text" };
import out6 from "./edge-minus-one-on-either-side.out" with { type: "text" };
import in7 from "./edge-mirror-images.in" with { type: "text" };
import out7 from "./edge-mirror-images.out" with { type: "text" };
import in8 from "./edge-same-digits.in" with { type: "text" };
import out8 from "./edge-same-digits.out" with { type: "text" };
import in9 from "./edge-same-numbers-other-shape.in" with { type: "text" };
import out9 from "./edge-same-numbers-other-shape.out" with { type: "text" };
import in10 from "./sample-1.in" with { type: "text" };
import out10 from "./sample-1.out" with { type: "text" };
import in11 from "./sample-2.in" with { type: "text" };
import out11 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-both-empty", input: in0, output: out0 },
  { name: "edge-empty-and-zero", input: in1, output: out1 },
  { name: "edge-extra-lowest", input: in2, output: out2 },
  { name: "edge-extra-minus-one", input: in3, output: out3 },
  { name: "edge-highest-on-either-side", input: in4, output: out4 },
  { name: "edge-lowest-on-either-side", input: in5, output: out5 },
  { name: "edge-minus-one-on-either-side", input: in6, output: out6 },
  { name: "edge-mirror-images", input: in7, output: out7 },
  { name: "edge-same-digits", input: in8, output: out8 },
  { name: "edge-same-numbers-other-shape", input: in9, output: out9 },
  { name: "sample-1", input: in10, output: out10 },
  { name: "sample-2", input: in11, output: out11 },
];
