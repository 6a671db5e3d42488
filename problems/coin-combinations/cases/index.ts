// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-amount-zero.in" with { type: "text" };
import out0 from "./edge-amount-zero.out" with { type: "text" };
import in1 from "./edge-coin-is-the-amount.in" with { type: "text" };
import out1 from "./edge-coin-is-the-amount.out" with { type: "text" };
import in2 from "./edge-coin-too-large.in" with { type: "text" };
import out2 from "./edge-coin-too-large.out" with { type: "text" };
import in3 from "./edge-only-ones.in" with { type: "text" };
import out3 from "./edge-only-ones.out" with { type: "text" };
import in4 from "./edge-two-orders.in" with { type: "text" };
import out4 from "./edge-two-orders.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-amount-zero", input: in0, output: out0 },
  { name: "edge-coin-is-the-amount", input: in1, output: out1 },
  { name: "edge-coin-too-large", input: in2, output: out2 },
  { name: "edge-only-ones", input: in3, output: out3 },
  { name: "edge-two-orders", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
