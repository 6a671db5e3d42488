// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-equal-cards.in" with { type: "text" };
import out0 from "./edge-equal-cards.out" with { type: "text" };
import in1 from "./edge-equal-runs.in" with { type: "text" };
import out1 from "./edge-equal-runs.out" with { type: "text" };
import in2 from "./edge-far-apart.in" with { type: "text" };
import out2 from "./edge-far-apart.out" with { type: "text" };
import in3 from "./edge-one-card-over.in" with { type: "text" };
import out3 from "./edge-one-card-over.out" with { type: "text" };
import in4 from "./edge-one-card.in" with { type: "text" };
import out4 from "./edge-one-card.out" with { type: "text" };
import in5 from "./edge-uneven-counts.in" with { type: "text" };
import out5 from "./edge-uneven-counts.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-equal-cards", input: in0, output: out0 },
  { name: "edge-equal-runs", input: in1, output: out1 },
  { name: "edge-far-apart", input: in2, output: out2 },
  { name: "edge-one-card-over", input: in3, output: out3 },
  { name: "edge-one-card", input: in4, output: out4 },
  { name: "edge-uneven-counts", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
