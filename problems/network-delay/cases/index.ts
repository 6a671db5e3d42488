// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-chain-listed-backwards.in" with { type: "text" };
import out0 from "./edge-chain-listed-backwards.out" with { type: "text" };
import in1 from "./edge-node-without-links.in" with { type: "text" };
import out1 from "./edge-node-without-links.out" with { type: "text" };
import in2 from "./edge-one-link.in" with { type: "text" };
import out2 from "./edge-one-link.out" with { type: "text" };
import in3 from "./edge-wrong-way.in" with { type: "text" };
import out3 from "./edge-wrong-way.out" with { type: "text" };
import in4 from "./edge-zero-times.in" with { type: "text" };
import out4 from "./edge-zero-times.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-chain-listed-backwards", input: in0, output: out0 },
  { name: "edge-node-without-links", input: in1, output: out1 },
  { name: "edge-one-link", input: in2, output: out2 },
  { name: "edge-wrong-way", input: in3, output: out3 },
  { name: "edge-zero-times", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
