// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-empty.in" with { type: "text" };
import out0 from "./edge-all-empty.out" with { type: "text" };
import in1 from "./edge-first-empty.in" with { type: "text" };
import out1 from "./edge-first-empty.out" with { type: "text" };
import in2 from "./edge-mix-too-long.in" with { type: "text" };
import out2 from "./edge-mix-too-long.out" with { type: "text" };
import in3 from "./edge-mix-too-short.in" with { type: "text" };
import out3 from "./edge-mix-too-short.out" with { type: "text" };
import in4 from "./edge-one-letter-for-both.in" with { type: "text" };
import out4 from "./edge-one-letter-for-both.out" with { type: "text" };
import in5 from "./edge-second-empty.in" with { type: "text" };
import out5 from "./edge-second-empty.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };
import in8 from "./sample-3.in" with { type: "text" };
import out8 from "./sample-3.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-empty", input: in0, output: out0 },
  { name: "edge-first-empty", input: in1, output: out1 },
  { name: "edge-mix-too-long", input: in2, output: out2 },
  { name: "edge-mix-too-short", input: in3, output: out3 },
  { name: "edge-one-letter-for-both", input: in4, output: out4 },
  { name: "edge-second-empty", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
  { name: "sample-3", input: in8, output: out8 },
];
