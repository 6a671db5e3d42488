// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-bridge-last.in" with { type: "text" };
import out0 from "./edge-bridge-last.out" with { type: "text" };
import in1 from "./edge-empty.in" with { type: "text" };
import out1 from "./edge-empty.out" with { type: "text" };
import in2 from "./edge-ends-of-the-range.in" with { type: "text" };
import out2 from "./edge-ends-of-the-range.out" with { type: "text" };
import in3 from "./edge-nine-and-ten.in" with { type: "text" };
import out3 from "./edge-nine-and-ten.out" with { type: "text" };
import in4 from "./edge-one-value-twice.in" with { type: "text" };
import out4 from "./edge-one-value-twice.out" with { type: "text" };
import in5 from "./edge-repeat-inside.in" with { type: "text" };
import out5 from "./edge-repeat-inside.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-bridge-last", input: in0, output: out0 },
  { name: "edge-empty", input: in1, output: out1 },
  { name: "edge-ends-of-the-range", input: in2, output: out2 },
  { name: "edge-nine-and-ten", input: in3, output: out3 },
  { name: "edge-one-value-twice", input: in4, output: out4 },
  { name: "edge-repeat-inside", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
