// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-equal.in" with { type: "text" };
import out0 from "./edge-all-equal.out" with { type: "text" };
import in1 from "./edge-one-cell.in" with { type: "text" };
import out1 from "./edge-one-cell.out" with { type: "text" };
import in2 from "./edge-one-column.in" with { type: "text" };
import out2 from "./edge-one-column.out" with { type: "text" };
import in3 from "./edge-one-falling-row.in" with { type: "text" };
import out3 from "./edge-one-falling-row.out" with { type: "text" };
import in4 from "./edge-spiral.in" with { type: "text" };
import out4 from "./edge-spiral.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-equal", input: in0, output: out0 },
  { name: "edge-one-cell", input: in1, output: out1 },
  { name: "edge-one-column", input: in2, output: out2 },
  { name: "edge-one-falling-row", input: in3, output: out3 },
  { name: "edge-spiral", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
