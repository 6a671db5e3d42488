// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-the-same.in" with { type: "text" };
import out0 from "./edge-all-the-same.out" with { type: "text" };
import in1 from "./edge-both-cases.in" with { type: "text" };
import out1 from "./edge-both-cases.out" with { type: "text" };
import in2 from "./edge-empty.in" with { type: "text" };
import out2 from "./edge-empty.out" with { type: "text" };
import in3 from "./edge-one-space.in" with { type: "text" };
import out3 from "./edge-one-space.out" with { type: "text" };
import in4 from "./edge-repeat-inside-a-repeat.in" with { type: "text" };
import out4 from "./edge-repeat-inside-a-repeat.out" with { type: "text" };
import in5 from "./edge-restart-in-the-middle.in" with { type: "text" };
import out5 from "./edge-restart-in-the-middle.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-the-same", input: in0, output: out0 },
  { name: "edge-both-cases", input: in1, output: out1 },
  { name: "edge-empty", input: in2, output: out2 },
  { name: "edge-one-space", input: in3, output: out3 },
  { name: "edge-repeat-inside-a-repeat", input: in4, output: out4 },
  { name: "edge-restart-in-the-middle", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
