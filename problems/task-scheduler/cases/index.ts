// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-different.in" with { type: "text" };
import out0 from "./edge-all-different.out" with { type: "text" };
import in1 from "./edge-commonest-last.in" with { type: "text" };
import out1 from "./edge-commonest-last.out" with { type: "text" };
import in2 from "./edge-no-gap.in" with { type: "text" };
import out2 from "./edge-no-gap.out" with { type: "text" };
import in3 from "./edge-one-letter.in" with { type: "text" };
import out3 from "./edge-one-letter.out" with { type: "text" };
import in4 from "./edge-one-task.in" with { type: "text" };
import out4 from "./edge-one-task.out" with { type: "text" };
import in5 from "./edge-two-commonest.in" with { type: "text" };
import out5 from "./edge-two-commonest.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-different", input: in0, output: out0 },
  { name: "edge-commonest-last", input: in1, output: out1 },
  { name: "edge-no-gap", input: in2, output: out2 },
  { name: "edge-one-letter", input: in3, output: out3 },
  { name: "edge-one-task", input: in4, output: out4 },
  { name: "edge-two-commonest", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
