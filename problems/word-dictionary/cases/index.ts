// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-added-after-a-miss.in" with { type: "text" };
import out0 from "./edge-added-after-a-miss.out" with { type: "text" };
import in1 from "./edge-dot-past-the-end.in" with { type: "text" };
import out1 from "./edge-dot-past-the-end.out" with { type: "text" };
import in2 from "./edge-nothing-added.in" with { type: "text" };
import out2 from "./edge-nothing-added.out" with { type: "text" };
import in3 from "./edge-only-dots.in" with { type: "text" };
import out3 from "./edge-only-dots.out" with { type: "text" };
import in4 from "./edge-sixteen-odd-words.in" with { type: "text" };
import out4 from "./edge-sixteen-odd-words.out" with { type: "text" };
import in5 from "./edge-the-word-constructor.in" with { type: "text" };
import out5 from "./edge-the-word-constructor.out" with { type: "text" };
import in6 from "./edge-word-inside-a-word.in" with { type: "text" };
import out6 from "./edge-word-inside-a-word.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-added-after-a-miss", input: in0, output: out0 },
  { name: "edge-dot-past-the-end", input: in1, output: out1 },
  { name: "edge-nothing-added", input: in2, output: out2 },
  { name: "edge-only-dots", input: in3, output: out3 },
  { name: "edge-sixteen-odd-words", input: in4, output: out4 },
  { name: "edge-the-word-constructor", input: in5, output: out5 },
  { name: "edge-word-inside-a-word", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
];
