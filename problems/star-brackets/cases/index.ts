// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-one-closing.in" with { type: "text" };
import out0 from "./edge-one-closing.out" with { type: "text" };
import in1 from "./edge-one-star.in" with { type: "text" };
import out1 from "./edge-one-star.out" with { type: "text" };
import in2 from "./edge-star-after-closing.in" with { type: "text" };
import out2 from "./edge-star-after-closing.out" with { type: "text" };
import in3 from "./edge-star-before-opening.in" with { type: "text" };
import out3 from "./edge-star-before-opening.out" with { type: "text" };
import in4 from "./edge-star-between-a-pair.in" with { type: "text" };
import out4 from "./edge-star-between-a-pair.out" with { type: "text" };
import in5 from "./edge-too-few-stars.in" with { type: "text" };
import out5 from "./edge-too-few-stars.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-one-closing", input: in0, output: out0 },
  { name: "edge-one-star", input: in1, output: out1 },
  { name: "edge-star-after-closing", input: in2, output: out2 },
  { name: "edge-star-before-opening", input: in3, output: out3 },
  { name: "edge-star-between-a-pair", input: in4, output: out4 },
  { name: "edge-too-few-stars", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
