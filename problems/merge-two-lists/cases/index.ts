// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-equal.in" with { type: "text" };
import out0 from "./edge-all-equal.out" with { type: "text" };
import in1 from "./edge-both-empty.in" with { type: "text" };
import out1 from "./edge-both-empty.out" with { type: "text" };
import in2 from "./edge-first-empty.in" with { type: "text" };
import out2 from "./edge-first-empty.out" with { type: "text" };
import in3 from "./edge-one-after-the-other.in" with { type: "text" };
import out3 from "./edge-one-after-the-other.out" with { type: "text" };
import in4 from "./edge-second-goes-first.in" with { type: "text" };
import out4 from "./edge-second-goes-first.out" with { type: "text" };
import in5 from "./edge-taking-turns.in" with { type: "text" };
import out5 from "./edge-taking-turns.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-equal", input: in0, output: out0 },
  { name: "edge-both-empty", input: in1, output: out1 },
  { name: "edge-first-empty", input: in2, output: out2 },
  { name: "edge-one-after-the-other", input: in3, output: out3 },
  { name: "edge-second-goes-first", input: in4, output: out4 },
  { name: "edge-taking-turns", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
