// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-cheapest-last.in" with { type: "text" };
import out0 from "./edge-cheapest-last.out" with { type: "text" };
import in1 from "./edge-dearest-first.in" with { type: "text" };
import out1 from "./edge-dearest-first.out" with { type: "text" };
import in2 from "./edge-free-in-the-middle.in" with { type: "text" };
import out2 from "./edge-free-in-the-middle.out" with { type: "text" };
import in3 from "./edge-free-then-dearest.in" with { type: "text" };
import out3 from "./edge-free-then-dearest.out" with { type: "text" };
import in4 from "./edge-one-day.in" with { type: "text" };
import out4 from "./edge-one-day.out" with { type: "text" };
import in5 from "./edge-two-rises.in" with { type: "text" };
import out5 from "./edge-two-rises.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-cheapest-last", input: in0, output: out0 },
  { name: "edge-dearest-first", input: in1, output: out1 },
  { name: "edge-free-in-the-middle", input: in2, output: out2 },
  { name: "edge-free-then-dearest", input: in3, output: out3 },
  { name: "edge-one-day", input: in4, output: out4 },
  { name: "edge-two-rises", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
