// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-first-letter-comes-last.in" with { type: "text" };
import out0 from "./edge-first-letter-comes-last.out" with { type: "text" };
import in1 from "./edge-many-against-one.in" with { type: "text" };
import out1 from "./edge-many-against-one.out" with { type: "text" };
import in2 from "./edge-one-against-many.in" with { type: "text" };
import out2 from "./edge-one-against-many.out" with { type: "text" };
import in3 from "./edge-one-letter-each.in" with { type: "text" };
import out3 from "./edge-one-letter-each.out" with { type: "text" };
import in4 from "./edge-reversed.in" with { type: "text" };
import out4 from "./edge-reversed.out" with { type: "text" };
import in5 from "./edge-spread-out.in" with { type: "text" };
import out5 from "./edge-spread-out.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-first-letter-comes-last", input: in0, output: out0 },
  { name: "edge-many-against-one", input: in1, output: out1 },
  { name: "edge-one-against-many", input: in2, output: out2 },
  { name: "edge-one-letter-each", input: in3, output: out3 },
  { name: "edge-reversed", input: in4, output: out4 },
  { name: "edge-spread-out", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
