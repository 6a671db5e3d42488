// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-one-balloon.in" with { type: "text" };
import out0 from "./edge-one-balloon.out" with { type: "text" };
import in1 from "./edge-only-ones.in" with { type: "text" };
import out1 from "./edge-only-ones.out" with { type: "text" };
import in2 from "./edge-only-zeros.in" with { type: "text" };
import out2 from "./edge-only-zeros.out" with { type: "text" };
import in3 from "./edge-smallest-at-the-ends.in" with { type: "text" };
import out3 from "./edge-smallest-at-the-ends.out" with { type: "text" };
import in4 from "./edge-zero-between.in" with { type: "text" };
import out4 from "./edge-zero-between.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-one-balloon", input: in0, output: out0 },
  { name: "edge-only-ones", input: in1, output: out1 },
  { name: "edge-only-zeros", input: in2, output: out2 },
  { name: "edge-smallest-at-the-ends", input: in3, output: out3 },
  { name: "edge-zero-between", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
