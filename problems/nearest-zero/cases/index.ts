// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-zero.in" with { type: "text" };
import out0 from "./edge-all-zero.out" with { type: "text" };
import in1 from "./edge-one-cell.in" with { type: "text" };
import out1 from "./edge-one-cell.out" with { type: "text" };
import in2 from "./edge-one-column.in" with { type: "text" };
import out2 from "./edge-one-column.out" with { type: "text" };
import in3 from "./edge-zero-at-top-right.in" with { type: "text" };
import out3 from "./edge-zero-at-top-right.out" with { type: "text" };
import in4 from "./edge-zero-in-the-middle.in" with { type: "text" };
import out4 from "./edge-zero-in-the-middle.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-zero", input: in0, output: out0 },
  { name: "edge-one-cell", input: in1, output: out1 },
  { name: "edge-one-column", input: in2, output: out2 },
  { name: "edge-zero-at-top-right", input: in3, output: out3 },
  { name: "edge-zero-in-the-middle", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
