// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-equal-to-a-grandparent.in" with { type: "text" };
import out0 from "./edge-equal-to-a-grandparent.out" with { type: "text" };
import in1 from "./edge-highest-alone.in" with { type: "text" };
import out1 from "./edge-highest-alone.out" with { type: "text" };
import in2 from "./edge-highest-twice.in" with { type: "text" };
import out2 from "./edge-highest-twice.out" with { type: "text" };
import in3 from "./edge-lowest-alone.in" with { type: "text" };
import out3 from "./edge-lowest-alone.out" with { type: "text" };
import in4 from "./edge-lowest-and-highest.in" with { type: "text" };
import out4 from "./edge-lowest-and-highest.out" with { type: "text" };
import in5 from "./edge-lowest-twice.in" with { type: "text" };
import out5 from "./edge-lowest-twice.out" with { type: "text" };
import in6 from "./edge-wrong-side-of-zero.in" with { type: "text" };
import out6 from "./edge-wrong-side-of-zero.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-equal-to-a-grandparent", input: in0, output: out0 },
  { name: "edge-highest-alone", input: in1, output: out1 },
  { name: "edge-highest-twice", input: in2, output: out2 },
  { name: "edge-lowest-alone", input: in3, output: out3 },
  { name: "edge-lowest-and-highest", input: in4, output: out4 },
  { name: "edge-lowest-twice", input: in5, output: out5 },
  { name: "edge-wrong-side-of-zero", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
