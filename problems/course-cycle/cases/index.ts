// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-cycle-behind-a-second-need.in" with { type: "text" };
import out0 from "./edge-cycle-behind-a-second-need.out" with { type: "text" };
import in1 from "./edge-need-each-other.in" with { type: "text" };
import out1 from "./edge-need-each-other.out" with { type: "text" };
import in2 from "./edge-needs-itself.in" with { type: "text" };
import out2 from "./edge-needs-itself.out" with { type: "text" };
import in3 from "./edge-no-pairs.in" with { type: "text" };
import out3 from "./edge-no-pairs.out" with { type: "text" };
import in4 from "./edge-one-and-eleven.in" with { type: "text" };
import out4 from "./edge-one-and-eleven.out" with { type: "text" };
import in5 from "./edge-pairs-with-the-same-digits.in" with { type: "text" };
import out5 from "./edge-pairs-with-the-same-digits.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-cycle-behind-a-second-need", input: in0, output: out0 },
  { name: "edge-need-each-other", input: in1, output: out1 },
  { name: "edge-needs-itself", input: in2, output: out2 },
  { name: "edge-no-pairs", input: in3, output: out3 },
  { name: "edge-one-and-eleven", input: in4, output: out4 },
  { name: "edge-pairs-with-the-same-digits", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
