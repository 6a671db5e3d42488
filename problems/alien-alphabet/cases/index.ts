// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-cycle-beside-a-free-letter.in" with { type: "text" };
import out0 from "./edge-cycle-beside-a-free-letter.out" with { type: "text" };
import in1 from "./edge-cycle-of-three.in" with { type: "text" };
import out1 from "./edge-cycle-of-three.out" with { type: "text" };
import in2 from "./edge-longer-word-first.in" with { type: "text" };
import out2 from "./edge-longer-word-first.out" with { type: "text" };
import in3 from "./edge-one-word.in" with { type: "text" };
import out3 from "./edge-one-word.out" with { type: "text" };
import in4 from "./edge-repeated-word.in" with { type: "text" };
import out4 from "./edge-repeated-word.out" with { type: "text" };
import in5 from "./edge-same-clue-twice.in" with { type: "text" };
import out5 from "./edge-same-clue-twice.out" with { type: "text" };
import in6 from "./edge-shorter-word-first.in" with { type: "text" };
import out6 from "./edge-shorter-word-first.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-cycle-beside-a-free-letter", input: in0, output: out0 },
  { name: "edge-cycle-of-three", input: in1, output: out1 },
  { name: "edge-longer-word-first", input: in2, output: out2 },
  { name: "edge-one-word", input: in3, output: out3 },
  { name: "edge-repeated-word", input: in4, output: out4 },
  { name: "edge-same-clue-twice", input: in5, output: out5 },
  { name: "edge-shorter-word-first", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
