// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-groups-of-one.in" with { type: "text" };
import out0 from "./edge-groups-of-one.out" with { type: "text" };
import in1 from "./edge-one-group.in" with { type: "text" };
import out1 from "./edge-one-group.out" with { type: "text" };
import in2 from "./edge-one-left-over.in" with { type: "text" };
import out2 from "./edge-one-left-over.out" with { type: "text" };
import in3 from "./edge-one-node.in" with { type: "text" };
import out3 from "./edge-one-node.out" with { type: "text" };
import in4 from "./sample-1.in" with { type: "text" };
import out4 from "./sample-1.out" with { type: "text" };
import in5 from "./sample-2.in" with { type: "text" };
import out5 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-groups-of-one", input: in0, output: out0 },
  { name: "edge-one-group", input: in1, output: out1 },
  { name: "edge-one-left-over", input: in2, output: out2 },
  { name: "edge-one-node", input: in3, output: out3 },
  { name: "sample-1", input: in4, output: out4 },
  { name: "sample-2", input: in5, output: out5 },
];
