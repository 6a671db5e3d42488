// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-first-of-thirty.in" with { type: "text" };
import out0 from "./edge-first-of-thirty.out" with { type: "text" };
import in1 from "./edge-last-of-thirty.in" with { type: "text" };
import out1 from "./edge-last-of-thirty.out" with { type: "text" };
import in2 from "./edge-last-wagon.in" with { type: "text" };
import out2 from "./edge-last-wagon.out" with { type: "text" };
import in3 from "./edge-only-wagon.in" with { type: "text" };
import out3 from "./edge-only-wagon.out" with { type: "text" };
import in4 from "./edge-same-number-earlier.in" with { type: "text" };
import out4 from "./edge-same-number-earlier.out" with { type: "text" };
import in5 from "./edge-second-of-thirty.in" with { type: "text" };
import out5 from "./edge-second-of-thirty.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-first-of-thirty", input: in0, output: out0 },
  { name: "edge-last-of-thirty", input: in1, output: out1 },
  { name: "edge-last-wagon", input: in2, output: out2 },
  { name: "edge-only-wagon", input: in3, output: out3 },
  { name: "edge-same-number-earlier", input: in4, output: out4 },
  { name: "edge-second-of-thirty", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
