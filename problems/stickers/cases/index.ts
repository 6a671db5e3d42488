// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-a-for-a.in" with { type: "text" };
import out0 from "./edge-a-for-a.out" with { type: "text" };
import in1 from "./edge-a-for-aa.in" with { type: "text" };
import out1 from "./edge-a-for-aa.out" with { type: "text" };
import in2 from "./edge-a-for-z.in" with { type: "text" };
import out2 from "./edge-a-for-z.out" with { type: "text" };
import in3 from "./edge-aa-for-aaa.in" with { type: "text" };
import out3 from "./edge-aa-for-aaa.out" with { type: "text" };
import in4 from "./edge-ab-and-ba.in" with { type: "text" };
import out4 from "./edge-ab-and-ba.out" with { type: "text" };
import in5 from "./edge-ab-for-aab.in" with { type: "text" };
import out5 from "./edge-ab-for-aab.out" with { type: "text" };
import in6 from "./edge-fifteen-letters.in" with { type: "text" };
import out6 from "./edge-fifteen-letters.out" with { type: "text" };
import in7 from "./edge-fifteen-z.in" with { type: "text" };
import out7 from "./edge-fifteen-z.out" with { type: "text" };
import in8 from "./edge-fifty-stickers.in" with { type: "text" };
import out8 from "./edge-fifty-stickers.out" with { type: "text" };
import in9 from "./edge-last-letter-lacking.in" with { type: "text" };
import out9 from "./edge-last-letter-lacking.out" with { type: "text" };
import in10 from "./edge-reversed.in" with { type: "text" };
import out10 from "./edge-reversed.out" with { type: "text" };
import in11 from "./edge-same-twice.in" with { type: "text" };
import out11 from "./edge-same-twice.out" with { type: "text" };
import in12 from "./edge-ten-letters.in" with { type: "text" };
import out12 from "./edge-ten-letters.out" with { type: "text" };
import in13 from "./edge-three-overlapping.in" with { type: "text" };
import out13 from "./edge-three-overlapping.out" with { type: "text" };
import in14 from "./edge-useless-sticker.in" with { type: "text" };
import out14 from "./edge-useless-sticker.out" with { type: "text" };
import in15 from "./edge-xxxxy-and-xyyy.in" with { type: "text" };
import out15 from "./edge-xxxxy-and-xyyy.out" with { type: "text" };
import in16 from "./sample-1.in" with { type: "text" };
import out16 from "./sample-1.out" with { type: "text" };
import in17 from "./sample-2.in" with { type: "text" };
import out17 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-a-for-a", input: in0, output: out0 },
  { name: "edge-a-for-aa", input: in1, output: out1 },
  { name: "edge-a-for-z", input: in2, output: out2 },
  { name: "edge-aa-for-aaa", input: in3, output: out3 },
  { name: "edge-ab-and-ba", input: in4, output: out4 },
  { name: "edge-ab-for-aab", input: in5, output: out5 },
  { name: "edge-fifteen-letters", input: in6, output: out6 },
  { name: "edge-fifteen-z", input: in7, output: out7 },
  { name: "edge-fifty-stickers", input: in8, output: out8 },
  { name: "edge-last-letter-lacking", input: in9, output: out9 },
  { name: "edge-reversed", input: in10, output: out10 },
  { name: "edge-same-twice", input: in11, output: out11 },
  { name: "edge-ten-letters", input: in12, output: out12 },
  { name: "edge-three-overlapping", input: in13, output: out13 },
  { name: "edge-useless-sticker", input: in14, output: out14 },
  { name: "edge-xxxxy-and-xyyy", input: in15, output: out15 },
  { name: "sample-1", input: in16, output: out16 },
  { name: "sample-2", input: in17, output: out17 },
];
