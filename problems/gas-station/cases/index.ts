// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-empty-tank-on-the-way.in" with { type: "text" };
import out0 from "./edge-empty-tank-on-the-way.out" with { type: "text" };
import in1 from "./edge-largest-gain-first.in" with { type: "text" };
import out1 from "./edge-largest-gain-first.out" with { type: "text" };
import in2 from "./edge-one-station-no-fuel.in" with { type: "text" };
import out2 from "./edge-one-station-no-fuel.out" with { type: "text" };
import in3 from "./edge-one-station-short.in" with { type: "text" };
import out3 from "./edge-one-station-short.out" with { type: "text" };
import in4 from "./edge-start-is-last.in" with { type: "text" };
import out4 from "./edge-start-is-last.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-empty-tank-on-the-way", input: in0, output: out0 },
  { name: "edge-largest-gain-first", input: in1, output: out1 },
  { name: "edge-one-station-no-fuel", input: in2, output: out2 },
  { name: "edge-one-station-short", input: in3, output: out3 },
  { name: "edge-start-is-last", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
