// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-long-word-then-short.in" with { type: "text" };
import out0 from "./edge-long-word-then-short.out" with { type: "text" };
import in1 from "./edge-nothing-learnt.in" with { type: "text" };
import out1 from "./edge-nothing-learnt.out" with { type: "text" };
import in2 from "./edge-prefix-longer-than-the-word.in" with { type: "text" };
import out2 from "./edge-prefix-longer-than-the-word.out" with { type: "text" };
import in3 from "./edge-same-word-twice.in" with { type: "text" };
import out3 from "./edge-same-word-twice.out" with { type: "text" };
import in4 from "./edge-short-word-then-long.in" with { type: "text" };
import out4 from "./edge-short-word-then-long.out" with { type: "text" };
import in5 from "./edge-sixteen-odd-words.in" with { type: "text" };
import out5 from "./edge-sixteen-odd-words.out" with { type: "text" };
import in6 from "./edge-the-word-constructor.in" with { type: "text" };
import out6 from "./edge-the-word-constructor.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-long-word-then-short", input: in0, output: out0 },
  { name: "edge-nothing-learnt", input: in1, output: out1 },
  { name: "edge-prefix-longer-than-the-word", input: in2, output: out2 },
  { name: "edge-same-word-twice", input: in3, output: out3 },
  { name: "edge-short-word-then-long", input: in4, output: out4 },
  { name: "edge-sixteen-odd-words", input: in5, output: out5 },
  { name: "edge-the-word-constructor", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
];
