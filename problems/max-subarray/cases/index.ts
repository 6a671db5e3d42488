// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-best-first.in" with { type: "text" };
import out0 from "./edge-best-first.out" with { type: "text" };
import in1 from "./edge-best-last.in" with { type: "text" };
import out1 from "./edge-best-last.out" with { type: "text" };
import in2 from "./edge-one-loss.in" with { type: "text" };
import out2 from "./edge-one-loss.out" with { type: "text" };
import in3 from "./edge-whole-list.in" with { type: "text" };
import out3 from "./edge-whole-list.out" with { type: "text" };
import in4 from "./edge-zero-among-losses.in" with { type: "text" };
import out4 from "./edge-zero-among-losses.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-best-first", input: in0, output: out0 },
  { name: "edge-best-last", input: in1, output: out1 },
  { name: "edge-one-loss", input: in2, output: out2 },
  { name: "edge-whole-list", input: in3, output: out3 },
  { name: "edge-zero-among-losses", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
