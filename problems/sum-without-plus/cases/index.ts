// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-511-and-one.in" with { type: "text" };
import out0 from "./edge-511-and-one.out" with { type: "text" };
import in1 from "./edge-both-highest.in" with { type: "text" };
import out1 from "./edge-both-highest.out" with { type: "text" };
import in2 from "./edge-both-lowest.in" with { type: "text" };
import out2 from "./edge-both-lowest.out" with { type: "text" };
import in3 from "./edge-minus-one-and-one.in" with { type: "text" };
import out3 from "./edge-minus-one-and-one.out" with { type: "text" };
import in4 from "./edge-opposites.in" with { type: "text" };
import out4 from "./edge-opposites.out" with { type: "text" };
import in5 from "./edge-zeros.in" with { type: "text" };
import out5 from "./edge-zeros.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-511-and-one", input: in0, output: out0 },
  { name: "edge-both-highest", input: in1, output: out1 },
  { name: "edge-both-lowest", input: in2, output: out2 },
  { name: "edge-minus-one-and-one", input: in3, output: out3 },
  { name: "edge-opposites", input: in4, output: out4 },
  { name: "edge-zeros", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
