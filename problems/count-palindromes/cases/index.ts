// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-alike.in" with { type: "text" };
import out0 from "./edge-all-alike.out" with { type: "text" };
import in1 from "./edge-all-different.in" with { type: "text" };
import out1 from "./edge-all-different.out" with { type: "text" };
import in2 from "./edge-ends-match-only.in" with { type: "text" };
import out2 from "./edge-ends-match-only.out" with { type: "text" };
import in3 from "./edge-one-letter.in" with { type: "text" };
import out3 from "./edge-one-letter.out" with { type: "text" };
import in4 from "./edge-taking-turns.in" with { type: "text" };
import out4 from "./edge-taking-turns.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-alike", input: in0, output: out0 },
  { name: "edge-all-different", input: in1, output: out1 },
  { name: "edge-ends-match-only", input: in2, output: out2 },
  { name: "edge-one-letter", input: in3, output: out3 },
  { name: "edge-taking-turns", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
