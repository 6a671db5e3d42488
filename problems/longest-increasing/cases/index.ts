// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-level.in" with { type: "text" };
import out0 from "./edge-all-level.out" with { type: "text" };
import in1 from "./edge-best-ends-early.in" with { type: "text" };
import out1 from "./edge-best-ends-early.out" with { type: "text" };
import in2 from "./edge-falling.in" with { type: "text" };
import out2 from "./edge-falling.out" with { type: "text" };
import in3 from "./edge-low-start-comes-late.in" with { type: "text" };
import out3 from "./edge-low-start-comes-late.out" with { type: "text" };
import in4 from "./edge-lowest-and-highest.in" with { type: "text" };
import out4 from "./edge-lowest-and-highest.out" with { type: "text" };
import in5 from "./edge-one-cairn.in" with { type: "text" };
import out5 from "./edge-one-cairn.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-level", input: in0, output: out0 },
  { name: "edge-best-ends-early", input: in1, output: out1 },
  { name: "edge-falling", input: in2, output: out2 },
  { name: "edge-low-start-comes-late", input: in3, output: out3 },
  { name: "edge-lowest-and-highest", input: in4, output: out4 },
  { name: "edge-one-cairn", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
