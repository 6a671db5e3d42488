// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-largest.in" with { type: "text" };
import out0 from "./edge-largest.out" with { type: "text" };
import in1 from "./edge-one.in" with { type: "text" };
import out1 from "./edge-one.out" with { type: "text" };
import in2 from "./edge-power-of-ten.in" with { type: "text" };
import out2 from "./edge-power-of-ten.out" with { type: "text" };
import in3 from "./edge-seven-ones.in" with { type: "text" };
import out3 from "./edge-seven-ones.out" with { type: "text" };
import in4 from "./edge-seven.in" with { type: "text" };
import out4 from "./edge-seven.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-largest", input: in0, output: out0 },
  { name: "edge-one", input: in1, output: out1 },
  { name: "edge-power-of-ten", input: in2, output: out2 },
  { name: "edge-seven-ones", input: in3, output: out3 },
  { name: "edge-seven", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
