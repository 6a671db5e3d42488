// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-mixed-digits.in" with { type: "text" };
import out0 from "./edge-mixed-digits.out" with { type: "text" };
import in1 from "./edge-one-heavy.in" with { type: "text" };
import out1 from "./edge-one-heavy.out" with { type: "text" };
import in2 from "./edge-one-stone.in" with { type: "text" };
import out2 from "./edge-one-stone.out" with { type: "text" };
import in3 from "./edge-three-equal.in" with { type: "text" };
import out3 from "./edge-three-equal.out" with { type: "text" };
import in4 from "./edge-two-equal.in" with { type: "text" };
import out4 from "./edge-two-equal.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-mixed-digits", input: in0, output: out0 },
  { name: "edge-one-heavy", input: in1, output: out1 },
  { name: "edge-one-stone", input: in2, output: out2 },
  { name: "edge-three-equal", input: in3, output: out3 },
  { name: "edge-two-equal", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
