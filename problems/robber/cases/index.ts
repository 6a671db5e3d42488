// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-empty.in" with { type: "text" };
import out0 from "./edge-all-empty.out" with { type: "text" };
import in1 from "./edge-all-full.in" with { type: "text" };
import out1 from "./edge-all-full.out" with { type: "text" };
import in2 from "./edge-every-third.in" with { type: "text" };
import out2 from "./edge-every-third.out" with { type: "text" };
import in3 from "./edge-one-box.in" with { type: "text" };
import out3 from "./edge-one-box.out" with { type: "text" };
import in4 from "./edge-rich-ends.in" with { type: "text" };
import out4 from "./edge-rich-ends.out" with { type: "text" };
import in5 from "./edge-two-boxes.in" with { type: "text" };
import out5 from "./edge-two-boxes.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-empty", input: in0, output: out0 },
  { name: "edge-all-full", input: in1, output: out1 },
  { name: "edge-every-third", input: in2, output: out2 },
  { name: "edge-one-box", input: in3, output: out3 },
  { name: "edge-rich-ends", input: in4, output: out4 },
  { name: "edge-two-boxes", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
