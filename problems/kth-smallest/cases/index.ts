// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-last-place.in" with { type: "text" };
import out0 from "./edge-last-place.out" with { type: "text" };
import in1 from "./edge-one-and-two-digits.in" with { type: "text" };
import out1 from "./edge-one-and-two-digits.out" with { type: "text" };
import in2 from "./edge-one-runner.in" with { type: "text" };
import out2 from "./edge-one-runner.out" with { type: "text" };
import in3 from "./edge-winner-has-zero.in" with { type: "text" };
import out3 from "./edge-winner-has-zero.out" with { type: "text" };
import in4 from "./edge-zero-comes-before.in" with { type: "text" };
import out4 from "./edge-zero-comes-before.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-last-place", input: in0, output: out0 },
  { name: "edge-one-and-two-digits", input: in1, output: out1 },
  { name: "edge-one-runner", input: in2, output: out2 },
  { name: "edge-winner-has-zero", input: in3, output: out3 },
  { name: "edge-zero-comes-before", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
