// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-around-zero.in" with { type: "text" };
import out0 from "./edge-around-zero.out" with { type: "text" };
import in1 from "./edge-both-limits.in" with { type: "text" };
import out1 from "./edge-both-limits.out" with { type: "text" };
import in2 from "./edge-four-falling.in" with { type: "text" };
import out2 from "./edge-four-falling.out" with { type: "text" };
import in3 from "./edge-one-number.in" with { type: "text" };
import out3 from "./edge-one-number.out" with { type: "text" };
import in4 from "./sample-1.in" with { type: "text" };
import out4 from "./sample-1.out" with { type: "text" };
import in5 from "./sample-2.in" with { type: "text" };
import out5 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-around-zero", input: in0, output: out0 },
  { name: "edge-both-limits", input: in1, output: out1 },
  { name: "edge-four-falling", input: in2, output: out2 },
  { name: "edge-one-number", input: in3, output: out3 },
  { name: "sample-1", input: in4, output: out4 },
  { name: "sample-2", input: in5, output: out5 },
];
