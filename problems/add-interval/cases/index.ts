// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-after-all.in" with { type: "text" };
import out0 from "./edge-after-all.out" with { type: "text" };
import in1 from "./edge-before-all.in" with { type: "text" };
import out1 from "./edge-before-all.out" with { type: "text" };
import in2 from "./edge-empty-list.in" with { type: "text" };
import out2 from "./edge-empty-list.out" with { type: "text" };
import in3 from "./edge-inside-one.in" with { type: "text" };
import out3 from "./edge-inside-one.out" with { type: "text" };
import in4 from "./edge-over-all.in" with { type: "text" };
import out4 from "./edge-over-all.out" with { type: "text" };
import in5 from "./edge-touches-both.in" with { type: "text" };
import out5 from "./edge-touches-both.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-after-all", input: in0, output: out0 },
  { name: "edge-before-all", input: in1, output: out1 },
  { name: "edge-empty-list", input: in2, output: out2 },
  { name: "edge-inside-one", input: in3, output: out3 },
  { name: "edge-over-all", input: in4, output: out4 },
  { name: "edge-touches-both", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
