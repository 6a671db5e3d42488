// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-hoses-towards-zero.in" with { type: "text" };
import out0 from "./edge-hoses-towards-zero.out" with { type: "text" };
import in1 from "./edge-hoses-with-the-same-digits.in" with { type: "text" };
import out1 from "./edge-hoses-with-the-same-digits.out" with { type: "text" };
import in2 from "./edge-no-hoses.in" with { type: "text" };
import out2 from "./edge-no-hoses.out" with { type: "text" };
import in3 from "./edge-one-sprinkler.in" with { type: "text" };
import out3 from "./edge-one-sprinkler.out" with { type: "text" };
import in4 from "./edge-ring-and-a-lone-sprinkler.in" with { type: "text" };
import out4 from "./edge-ring-and-a-lone-sprinkler.out" with { type: "text" };
import in5 from "./edge-ring.in" with { type: "text" };
import out5 from "./edge-ring.out" with { type: "text" };
import in6 from "./edge-two-pieces.in" with { type: "text" };
import out6 from "./edge-two-pieces.out" with { type: "text" };
import in7 from "./sample-1.in" with { type: "text" };
import out7 from "./sample-1.out" with { type: "text" };
import in8 from "./sample-2.in" with { type: "text" };
import out8 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-hoses-towards-zero", input: in0, output: out0 },
  { name: "edge-hoses-with-the-same-digits", input: in1, output: out1 },
  { name: "edge-no-hoses", input: in2, output: out2 },
  { name: "edge-one-sprinkler", input: in3, output: out3 },
  { name: "edge-ring-and-a-lone-sprinkler", input: in4, output: out4 },
  { name: "edge-ring", input: in5, output: out5 },
  { name: "edge-two-pieces", input: in6, output: out6 },
  { name: "sample-1", input: in7, output: out7 },
  { name: "sample-2", input: in8, output: out8 },
];
