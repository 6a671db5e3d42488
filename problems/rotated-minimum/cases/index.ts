// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-least-in-the-middle.in" with { type: "text" };
import out0 from "./edge-least-in-the-middle.out" with { type: "text" };
import in1 from "./edge-least-last.in" with { type: "text" };
import out1 from "./edge-least-last.out" with { type: "text" };
import in2 from "./edge-least-second.in" with { type: "text" };
import out2 from "./edge-least-second.out" with { type: "text" };
import in3 from "./edge-one-card.in" with { type: "text" };
import out3 from "./edge-one-card.out" with { type: "text" };
import in4 from "./edge-two-cards-swapped.in" with { type: "text" };
import out4 from "./edge-two-cards-swapped.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-least-in-the-middle", input: in0, output: out0 },
  { name: "edge-least-last", input: in1, output: out1 },
  { name: "edge-least-second", input: in2, output: out2 },
  { name: "edge-one-card", input: in3, output: out3 },
  { name: "edge-two-cards-swapped", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
