// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-ends-of-the-range.in" with { type: "text" };
import out0 from "./edge-ends-of-the-range.out" with { type: "text" };
import in1 from "./edge-fewest-clashes-misleads.in" with { type: "text" };
import out1 from "./edge-fewest-clashes-misleads.out" with { type: "text" };
import in2 from "./edge-long-one-first.in" with { type: "text" };
import out2 from "./edge-long-one-first.out" with { type: "text" };
import in3 from "./edge-one-booking.in" with { type: "text" };
import out3 from "./edge-one-booking.out" with { type: "text" };
import in4 from "./edge-same-three-times.in" with { type: "text" };
import out4 from "./edge-same-three-times.out" with { type: "text" };
import in5 from "./edge-short-one-across-two.in" with { type: "text" };
import out5 from "./edge-short-one-across-two.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-ends-of-the-range", input: in0, output: out0 },
  { name: "edge-fewest-clashes-misleads", input: in1, output: out1 },
  { name: "edge-long-one-first", input: in2, output: out2 },
  { name: "edge-one-booking", input: in3, output: out3 },
  { name: "edge-same-three-times", input: in4, output: out4 },
  { name: "edge-short-one-across-two", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
