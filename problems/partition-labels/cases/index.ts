// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-different.in" with { type: "text" };
import out0 from "./edge-all-different.out" with { type: "text" };
import in1 from "./edge-all-equal.in" with { type: "text" };
import out1 from "./edge-all-equal.out" with { type: "text" };
import in2 from "./edge-chain-of-overlaps.in" with { type: "text" };
import out2 from "./edge-chain-of-overlaps.out" with { type: "text" };
import in3 from "./edge-nested.in" with { type: "text" };
import out3 from "./edge-nested.out" with { type: "text" };
import in4 from "./edge-one-letter.in" with { type: "text" };
import out4 from "./edge-one-letter.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-different", input: in0, output: out0 },
  { name: "edge-all-equal", input: in1, output: out1 },
  { name: "edge-chain-of-overlaps", input: in2, output: out2 },
  { name: "edge-nested", input: in3, output: out3 },
  { name: "edge-one-letter", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
