// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-best-first.in" with { type: "text" };
import out0 from "./edge-best-first.out" with { type: "text" };
import in1 from "./edge-best-last.in" with { type: "text" };
import out1 from "./edge-best-last.out" with { type: "text" };
import in2 from "./edge-card-longer-than-tape.in" with { type: "text" };
import out2 from "./edge-card-longer-than-tape.out" with { type: "text" };
import in3 from "./edge-one-letter.in" with { type: "text" };
import out3 from "./edge-one-letter.out" with { type: "text" };
import in4 from "./edge-spare-copies-first.in" with { type: "text" };
import out4 from "./edge-spare-copies-first.out" with { type: "text" };
import in5 from "./edge-whole-tape.in" with { type: "text" };
import out5 from "./edge-whole-tape.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };
import in8 from "./sample-3.in" with { type: "text" };
import out8 from "./sample-3.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-best-first", input: in0, output: out0 },
  { name: "edge-best-last", input: in1, output: out1 },
  { name: "edge-card-longer-than-tape", input: in2, output: out2 },
  { name: "edge-one-letter", input: in3, output: out3 },
  { name: "edge-spare-copies-first", input: in4, output: out4 },
  { name: "edge-whole-tape", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
  { name: "sample-3", input: in8, output: out8 },
];
