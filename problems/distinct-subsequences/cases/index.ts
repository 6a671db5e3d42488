// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-equal.in" with { type: "text" };
import out0 from "./edge-all-equal.out" with { type: "text" };
import in1 from "./edge-longer-target.in" with { type: "text" };
import out1 from "./edge-longer-target.out" with { type: "text" };
import in2 from "./edge-one-letter.in" with { type: "text" };
import out2 from "./edge-one-letter.out" with { type: "text" };
import in3 from "./edge-other-case.in" with { type: "text" };
import out3 from "./edge-other-case.out" with { type: "text" };
import in4 from "./sample-1.in" with { type: "text" };
import out4 from "./sample-1.out" with { type: "text" };
import in5 from "./sample-2.in" with { type: "text" };
import out5 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-equal", input: in0, output: out0 },
  { name: "edge-longer-target", input: in1, output: out1 },
  { name: "edge-one-letter", input: in2, output: out2 },
  { name: "edge-other-case", input: in3, output: out3 },
  { name: "sample-1", input: in4, output: out4 },
  { name: "sample-2", input: in5, output: out5 },
];
