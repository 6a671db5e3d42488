// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-different.in" with { type: "text" };
import out0 from "./edge-all-different.out" with { type: "text" };
import in1 from "./edge-best-first.in" with { type: "text" };
import out1 from "./edge-best-first.out" with { type: "text" };
import in2 from "./edge-best-last.in" with { type: "text" };
import out2 from "./edge-best-last.out" with { type: "text" };
import in3 from "./edge-more-paint-than-needed.in" with { type: "text" };
import out3 from "./edge-more-paint-than-needed.out" with { type: "text" };
import in4 from "./edge-one-house.in" with { type: "text" };
import out4 from "./edge-one-house.out" with { type: "text" };
import in5 from "./edge-repaint-the-first.in" with { type: "text" };
import out5 from "./edge-repaint-the-first.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-different", input: in0, output: out0 },
  { name: "edge-best-first", input: in1, output: out1 },
  { name: "edge-best-last", input: in2, output: out2 },
  { name: "edge-more-paint-than-needed", input: in3, output: out3 },
  { name: "edge-one-house", input: in4, output: out4 },
  { name: "edge-repaint-the-first", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
