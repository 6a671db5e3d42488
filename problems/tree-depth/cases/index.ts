// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-deeper-side-is-smaller.in" with { type: "text" };
import out0 from "./edge-deeper-side-is-smaller.out" with { type: "text" };
import in1 from "./edge-no-chambers.in" with { type: "text" };
import out1 from "./edge-no-chambers.out" with { type: "text" };
import in2 from "./edge-one-chamber.in" with { type: "text" };
import out2 from "./edge-one-chamber.out" with { type: "text" };
import in3 from "./edge-only-left.in" with { type: "text" };
import out3 from "./edge-only-left.out" with { type: "text" };
import in4 from "./edge-only-right.in" with { type: "text" };
import out4 from "./edge-only-right.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-deeper-side-is-smaller", input: in0, output: out0 },
  { name: "edge-no-chambers", input: in1, output: out1 },
  { name: "edge-one-chamber", input: in2, output: out2 },
  { name: "edge-only-left", input: in3, output: out3 },
  { name: "edge-only-right", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
