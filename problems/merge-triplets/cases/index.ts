// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-too-large.in" with { type: "text" };
import out0 from "./edge-all-too-large.out" with { type: "text" };
import in1 from "./edge-all-too-small.in" with { type: "text" };
import out1 from "./edge-all-too-small.out" with { type: "text" };
import in2 from "./edge-numbers-at-other-places.in" with { type: "text" };
import out2 from "./edge-numbers-at-other-places.out" with { type: "text" };
import in3 from "./edge-one-for-each-place.in" with { type: "text" };
import out3 from "./edge-one-for-each-place.out" with { type: "text" };
import in4 from "./edge-only-the-target.in" with { type: "text" };
import out4 from "./edge-only-the-target.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-too-large", input: in0, output: out0 },
  { name: "edge-all-too-small", input: in1, output: out1 },
  { name: "edge-numbers-at-other-places", input: in2, output: out2 },
  { name: "edge-one-for-each-place", input: in3, output: out3 },
  { name: "edge-only-the-target", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
