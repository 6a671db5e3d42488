// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-dot-star-on-different-letters.in" with { type: "text" };
import out0 from "./edge-dot-star-on-different-letters.out" with { type: "text" };
import in1 from "./edge-one-dot.in" with { type: "text" };
import out1 from "./edge-one-dot.out" with { type: "text" };
import in2 from "./edge-pattern-too-long.in" with { type: "text" };
import out2 from "./edge-pattern-too-long.out" with { type: "text" };
import in3 from "./edge-star-leaves-a-letter.in" with { type: "text" };
import out3 from "./edge-star-leaves-a-letter.out" with { type: "text" };
import in4 from "./edge-star-on-another-letter.in" with { type: "text" };
import out4 from "./edge-star-on-another-letter.out" with { type: "text" };
import in5 from "./edge-stars-at-the-end.in" with { type: "text" };
import out5 from "./edge-stars-at-the-end.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-dot-star-on-different-letters", input: in0, output: out0 },
  { name: "edge-one-dot", input: in1, output: out1 },
  { name: "edge-pattern-too-long", input: in2, output: out2 },
  { name: "edge-star-leaves-a-letter", input: in3, output: out3 },
  { name: "edge-star-on-another-letter", input: in4, output: out4 },
  { name: "edge-stars-at-the-end", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
