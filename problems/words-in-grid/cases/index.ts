// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-end-of-a-row.in" with { type: "text" };
import out0 from "./edge-end-of-a-row.out" with { type: "text" };
import in1 from "./edge-hidden-twice.in" with { type: "text" };
import out1 from "./edge-hidden-twice.out" with { type: "text" };
import in2 from "./edge-one-cell.in" with { type: "text" };
import out2 from "./edge-one-cell.out" with { type: "text" };
import in3 from "./edge-round-a-square.in" with { type: "text" };
import out3 from "./edge-round-a-square.out" with { type: "text" };
import in4 from "./edge-two-ways-round.in" with { type: "text" };
import out4 from "./edge-two-ways-round.out" with { type: "text" };
import in5 from "./edge-word-and-its-reverse.in" with { type: "text" };
import out5 from "./edge-word-and-its-reverse.out" with { type: "text" };
import in6 from "./edge-word-and-its-start.in" with { type: "text" };
import out6 from "./edge-word-and-its-start.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-end-of-a-row", input: in0, output: out0 },
  { name: "edge-hidden-twice", input: in1, output: out1 },
  { name: "edge-one-cell", input: in2, output: out2 },
  { name: "edge-round-a-square", input: in3, output: out3 },
  { name: "edge-two-ways-round", input: in4, output: out4 },
  { name: "edge-word-and-its-reverse", input: in5, output: out5 },
  { name: "edge-word-and-its-start", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
