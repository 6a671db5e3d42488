// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-largest-number.in" with { type: "text" };
import out0 from "./edge-largest-number.out" with { type: "text" };
import in1 from "./edge-needless-brackets.in" with { type: "text" };
import out1 from "./edge-needless-brackets.out" with { type: "text" };
import in2 from "./edge-one-digit.in" with { type: "text" };
import out2 from "./edge-one-digit.out" with { type: "text" };
import in3 from "./edge-smallest-value.in" with { type: "text" };
import out3 from "./edge-smallest-value.out" with { type: "text" };
import in4 from "./edge-spaces-everywhere.in" with { type: "text" };
import out4 from "./edge-spaces-everywhere.out" with { type: "text" };
import in5 from "./edge-sum-after-a-bracket.in" with { type: "text" };
import out5 from "./edge-sum-after-a-bracket.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };
import in8 from "./sample-3.in" with { type: "text" };
import out8 from "./sample-3.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-largest-number", input: in0, output: out0 },
  { name: "edge-needless-brackets", input: in1, output: out1 },
  { name: "edge-one-digit", input: in2, output: out2 },
  { name: "edge-smallest-value", input: in3, output: out3 },
  { name: "edge-spaces-everywhere", input: in4, output: out4 },
  { name: "edge-sum-after-a-bracket", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
  { name: "sample-3", input: in8, output: out8 },
];
