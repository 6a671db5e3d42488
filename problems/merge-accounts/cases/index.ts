// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-chain-out-of-order.in" with { type: "text" };
import out0 from "./edge-chain-out-of-order.out" with { type: "text" };
import in1 from "./edge-digits-and-capitals.in" with { type: "text" };
import out1 from "./edge-digits-and-capitals.out" with { type: "text" };
import in2 from "./edge-dots.in" with { type: "text" };
import out2 from "./edge-dots.out" with { type: "text" };
import in3 from "./edge-longest-words.in" with { type: "text" };
import out3 from "./edge-longest-words.out" with { type: "text" };
import in4 from "./edge-one-account.in" with { type: "text" };
import out4 from "./edge-one-account.out" with { type: "text" };
import in5 from "./edge-repeated-address.in" with { type: "text" };
import out5 from "./edge-repeated-address.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-chain-out-of-order", input: in0, output: out0 },
  { name: "edge-digits-and-capitals", input: in1, output: out1 },
  { name: "edge-dots", input: in2, output: out2 },
  { name: "edge-longest-words", input: in3, output: out3 },
  { name: "edge-one-account", input: in4, output: out4 },
  { name: "edge-repeated-address", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
