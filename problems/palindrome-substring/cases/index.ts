// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-capital-and-small.in" with { type: "text" };
import out0 from "./edge-capital-and-small.out" with { type: "text" };
import in1 from "./edge-no-two-alike.in" with { type: "text" };
import out1 from "./edge-no-two-alike.out" with { type: "text" };
import in2 from "./edge-one-bead.in" with { type: "text" };
import out2 from "./edge-one-bead.out" with { type: "text" };
import in3 from "./edge-pair-at-the-end.in" with { type: "text" };
import out3 from "./edge-pair-at-the-end.out" with { type: "text" };
import in4 from "./edge-reversed-piece-elsewhere.in" with { type: "text" };
import out4 from "./edge-reversed-piece-elsewhere.out" with { type: "text" };
import in5 from "./edge-whole-string.in" with { type: "text" };
import out5 from "./edge-whole-string.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-capital-and-small", input: in0, output: out0 },
  { name: "edge-no-two-alike", input: in1, output: out1 },
  { name: "edge-one-bead", input: in2, output: out2 },
  { name: "edge-pair-at-the-end", input: in3, output: out3 },
  { name: "edge-reversed-piece-elsewhere", input: in4, output: out4 },
  { name: "edge-whole-string", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
