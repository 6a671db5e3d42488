// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-equal-numbers.in" with { type: "text" };
import out0 from "./edge-equal-numbers.out" with { type: "text" };
import in1 from "./edge-last-points-to-itself.in" with { type: "text" };
import out1 from "./edge-last-points-to-itself.out" with { type: "text" };
import in2 from "./edge-lowest-and-highest.in" with { type: "text" };
import out2 from "./edge-lowest-and-highest.out" with { type: "text" };
import in3 from "./edge-no-clues.in" with { type: "text" };
import out3 from "./edge-no-clues.out" with { type: "text" };
import in4 from "./edge-one-clue.in" with { type: "text" };
import out4 from "./edge-one-clue.out" with { type: "text" };
import in5 from "./edge-points-to-itself.in" with { type: "text" };
import out5 from "./edge-points-to-itself.out" with { type: "text" };
import in6 from "./edge-two-in-a-ring.in" with { type: "text" };
import out6 from "./edge-two-in-a-ring.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-equal-numbers", input: in0, output: out0 },
  { name: "edge-last-points-to-itself", input: in1, output: out1 },
  { name: "edge-lowest-and-highest", input: in2, output: out2 },
  { name: "edge-no-clues", input: in3, output: out3 },
  { name: "edge-one-clue", input: in4, output: out4 },
  { name: "edge-points-to-itself", input: in5, output: out5 },
  { name: "edge-two-in-a-ring", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
