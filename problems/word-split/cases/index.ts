// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-another-nine-letters.in" with { type: "text" };
import out0 from "./edge-another-nine-letters.out" with { type: "text" };
import in1 from "./edge-even-words-odd-sign.in" with { type: "text" };
import out1 from "./edge-even-words-odd-sign.out" with { type: "text" };
import in2 from "./edge-nine-other-letters.in" with { type: "text" };
import out2 from "./edge-nine-other-letters.out" with { type: "text" };
import in3 from "./edge-odd-letter-at-the-end.in" with { type: "text" };
import out3 from "./edge-odd-letter-at-the-end.out" with { type: "text" };
import in4 from "./edge-odd-letter-in-the-middle.in" with { type: "text" };
import out4 from "./edge-odd-letter-in-the-middle.out" with { type: "text" };
import in5 from "./edge-one-letter-300-times.in" with { type: "text" };
import out5 from "./edge-one-letter-300-times.out" with { type: "text" };
import in6 from "./edge-one-letter.in" with { type: "text" };
import out6 from "./edge-one-letter.out" with { type: "text" };
import in7 from "./edge-short-word-leads-nowhere.in" with { type: "text" };
import out7 from "./edge-short-word-leads-nowhere.out" with { type: "text" };
import in8 from "./edge-the-word-constructor.in" with { type: "text" };
import out8 from "./edge-the-word-constructor.out" with { type: "text" };
import in9 from "./edge-twenty-letter-words.in" with { type: "text" };
import out9 from "./edge-twenty-letter-words.out" with { type: "text" };
import in10 from "./edge-word-across-a-join.in" with { type: "text" };
import out10 from "./edge-word-across-a-join.out" with { type: "text" };
import in11 from "./edge-word-longer-than-the-sign.in" with { type: "text" };
import out11 from "./edge-word-longer-than-the-sign.out" with { type: "text" };
import in12 from "./sample-1.in" with { type: "text" };
import out12 from "./sample-1.out" with { type: "text" };
import in13 from "./sample-2.in" with { type: "text" };
import out13 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-another-nine-letters", input: in0, output: out0 },
  { name: "edge-even-words-odd-sign", input: in1, output: out1 },
  { name: "edge-nine-other-letters", input: in2, output: out2 },
  { name: "edge-odd-letter-at-the-end", input: in3, output: out3 },
  { name: "edge-odd-letter-in-the-middle", input: in4, output: out4 },
  { name: "edge-one-letter-300-times", input: in5, output: out5 },
  { name: "edge-one-letter", input: in6, output: out6 },
  { name: "edge-short-word-leads-nowhere", input: in7, output: out7 },
  { name: "edge-the-word-constructor", input: in8, output: out8 },
  { name: "edge-twenty-letter-words", input: in9, output: out9 },
  { name: "edge-word-across-a-join", input: in10, output: out10 },
  { name: "edge-word-longer-than-the-sign", input: in11, output: out11 },
  { name: "sample-1", input: in12, output: out12 },
  { name: "sample-2", input: in13, output: out13 },
];
