// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-every-other.in" with { type: "text" };
import out0 from "./edge-every-other.out" with { type: "text" };
import in1 from "./edge-highest-only.in" with { type: "text" };
import out1 from "./edge-highest-only.out" with { type: "text" };
import in2 from "./edge-largest.in" with { type: "text" };
import out2 from "./edge-largest.out" with { type: "text" };
import in3 from "./edge-middle-two.in" with { type: "text" };
import out3 from "./edge-middle-two.out" with { type: "text" };
import in4 from "./edge-two.in" with { type: "text" };
import out4 from "./edge-two.out" with { type: "text" };
import in5 from "./edge-zero.in" with { type: "text" };
import out5 from "./edge-zero.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-every-other", input: in0, output: out0 },
  { name: "edge-highest-only", input: in1, output: out1 },
  { name: "edge-largest", input: in2, output: out2 },
  { name: "edge-middle-two", input: in3, output: out3 },
  { name: "edge-two", input: in4, output: out4 },
  { name: "edge-zero", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
