// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-even-values-odd-target.in" with { type: "text" };
import out0 from "./edge-even-values-odd-target.out" with { type: "text" };
import in1 from "./edge-large-value-first.in" with { type: "text" };
import out1 from "./edge-large-value-first.out" with { type: "text" };
import in2 from "./edge-one-stamp.in" with { type: "text" };
import out2 from "./edge-one-stamp.out" with { type: "text" };
import in3 from "./edge-target-one.in" with { type: "text" };
import out3 from "./edge-target-one.out" with { type: "text" };
import in4 from "./edge-thirty-values.in" with { type: "text" };
import out4 from "./edge-thirty-values.out" with { type: "text" };
import in5 from "./edge-twenty-stamps.in" with { type: "text" };
import out5 from "./edge-twenty-stamps.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-even-values-odd-target", input: in0, output: out0 },
  { name: "edge-large-value-first", input: in1, output: out1 },
  { name: "edge-one-stamp", input: in2, output: out2 },
  { name: "edge-target-one", input: in3, output: out3 },
  { name: "edge-thirty-values", input: in4, output: out4 },
  { name: "edge-twenty-stamps", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
