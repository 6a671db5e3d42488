// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-both-limits.in" with { type: "text" };
import out0 from "./edge-both-limits.out" with { type: "text" };
import in1 from "./edge-emptied-and-refilled.in" with { type: "text" };
import out1 from "./edge-emptied-and-refilled.out" with { type: "text" };
import in2 from "./edge-no-calls.in" with { type: "text" };
import out2 from "./edge-no-calls.out" with { type: "text" };
import in3 from "./edge-smallest-twice.in" with { type: "text" };
import out3 from "./edge-smallest-twice.out" with { type: "text" };
import in4 from "./edge-zero-at-the-bottom.in" with { type: "text" };
import out4 from "./edge-zero-at-the-bottom.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-both-limits", input: in0, output: out0 },
  { name: "edge-emptied-and-refilled", input: in1, output: out1 },
  { name: "edge-no-calls", input: in2, output: out2 },
  { name: "edge-smallest-twice", input: in3, output: out3 },
  { name: "edge-zero-at-the-bottom", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
