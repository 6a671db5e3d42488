// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-equal-tickets.in" with { type: "text" };
import out0 from "./edge-equal-tickets.out" with { type: "text" };
import in1 from "./edge-last-letter-differs.in" with { type: "text" };
import out1 from "./edge-last-letter-differs.out" with { type: "text" };
import in2 from "./edge-loop-on-the-way.in" with { type: "text" };
import out2 from "./edge-loop-on-the-way.out" with { type: "text" };
import in3 from "./edge-one-ticket.in" with { type: "text" };
import out3 from "./edge-one-ticket.out" with { type: "text" };
import in4 from "./edge-shuffled-chain.in" with { type: "text" };
import out4 from "./edge-shuffled-chain.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-equal-tickets", input: in0, output: out0 },
  { name: "edge-last-letter-differs", input: in1, output: out1 },
  { name: "edge-loop-on-the-way", input: in2, output: out2 },
  { name: "edge-one-ticket", input: in3, output: out3 },
  { name: "edge-shuffled-chain", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
