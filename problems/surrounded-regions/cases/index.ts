// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-open.in" with { type: "text" };
import out0 from "./edge-all-open.out" with { type: "text" };
import in1 from "./edge-one-cell.in" with { type: "text" };
import out1 from "./edge-one-cell.out" with { type: "text" };
import in2 from "./edge-one-row.in" with { type: "text" };
import out2 from "./edge-one-row.out" with { type: "text" };
import in3 from "./edge-open-at-the-bottom.in" with { type: "text" };
import out3 from "./edge-open-at-the-bottom.out" with { type: "text" };
import in4 from "./edge-two-inner-cells.in" with { type: "text" };
import out4 from "./edge-two-inner-cells.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-open", input: in0, output: out0 },
  { name: "edge-one-cell", input: in1, output: out1 },
  { name: "edge-one-row", input: in2, output: out2 },
  { name: "edge-open-at-the-bottom", input: in3, output: out3 },
  { name: "edge-two-inner-cells", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
