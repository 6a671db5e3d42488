// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-lowest-and-highest.in" with { type: "text" };
import out0 from "./edge-lowest-and-highest.out" with { type: "text" };
import in1 from "./edge-minus-ones.in" with { type: "text" };
import out1 from "./edge-minus-ones.out" with { type: "text" };
import in2 from "./edge-no-pieces.in" with { type: "text" };
import out2 from "./edge-no-pieces.out" with { type: "text" };
import in3 from "./edge-one-zero.in" with { type: "text" };
import out3 from "./edge-one-zero.out" with { type: "text" };
import in4 from "./edge-same-number-zigzag.in" with { type: "text" };
import out4 from "./edge-same-number-zigzag.out" with { type: "text" };
import in5 from "./edge-sixty-to-the-right.in" with { type: "text" };
import out5 from "./edge-sixty-to-the-right.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-lowest-and-highest", input: in0, output: out0 },
  { name: "edge-minus-ones", input: in1, output: out1 },
  { name: "edge-no-pieces", input: in2, output: out2 },
  { name: "edge-one-zero", input: in3, output: out3 },
  { name: "edge-same-number-zigzag", input: in4, output: out4 },
  { name: "edge-sixty-to-the-right", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
