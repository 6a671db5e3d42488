// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-falling-values.in" with { type: "text" };
import out0 from "./edge-falling-values.out" with { type: "text" };
import in1 from "./edge-get-first.in" with { type: "text" };
import out1 from "./edge-get-first.out" with { type: "text" };
import in2 from "./edge-key-ends-in-a-digit.in" with { type: "text" };
import out2 from "./edge-key-ends-in-a-digit.out" with { type: "text" };
import in3 from "./edge-key-named-constructor.in" with { type: "text" };
import out3 from "./edge-key-named-constructor.out" with { type: "text" };
import in4 from "./edge-latest-time.in" with { type: "text" };
import out4 from "./edge-latest-time.out" with { type: "text" };
import in5 from "./edge-longest-words.in" with { type: "text" };
import out5 from "./edge-longest-words.out" with { type: "text" };
import in6 from "./edge-no-calls.in" with { type: "text" };
import out6 from "./edge-no-calls.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-falling-values", input: in0, output: out0 },
  { name: "edge-get-first", input: in1, output: out1 },
  { name: "edge-key-ends-in-a-digit", input: in2, output: out2 },
  { name: "edge-key-named-constructor", input: in3, output: out3 },
  { name: "edge-latest-time", input: in4, output: out4 },
  { name: "edge-longest-words", input: in5, output: out5 },
  { name: "edge-no-calls", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
