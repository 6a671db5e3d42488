// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-both-sides-lose.in" with { type: "text" };
import out0 from "./edge-both-sides-lose.out" with { type: "text" };
import in1 from "./edge-one-loss.in" with { type: "text" };
import out1 from "./edge-one-loss.out" with { type: "text" };
import in2 from "./edge-only-losses.in" with { type: "text" };
import out2 from "./edge-only-losses.out" with { type: "text" };
import in3 from "./edge-stops-before-a-leaf.in" with { type: "text" };
import out3 from "./edge-stops-before-a-leaf.out" with { type: "text" };
import in4 from "./edge-through-a-loss.in" with { type: "text" };
import out4 from "./edge-through-a-loss.out" with { type: "text" };
import in5 from "./edge-zero-among-losses.in" with { type: "text" };
import out5 from "./edge-zero-among-losses.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-both-sides-lose", input: in0, output: out0 },
  { name: "edge-one-loss", input: in1, output: out1 },
  { name: "edge-only-losses", input: in2, output: out2 },
  { name: "edge-stops-before-a-leaf", input: in3, output: out3 },
  { name: "edge-through-a-loss", input: in4, output: out4 },
  { name: "edge-zero-among-losses", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
