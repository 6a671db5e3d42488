// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-joined.in" with { type: "text" };
import out0 from "./edge-all-joined.out" with { type: "text" };
import in1 from "./edge-neighbours-in-falling-order.in" with { type: "text" };
import out1 from "./edge-neighbours-in-falling-order.out" with { type: "text" };
import in2 from "./edge-no-stops.in" with { type: "text" };
import out2 from "./edge-no-stops.out" with { type: "text" };
import in3 from "./edge-one-stop.in" with { type: "text" };
import out3 from "./edge-one-stop.out" with { type: "text" };
import in4 from "./edge-ring-of-a-hundred.in" with { type: "text" };
import out4 from "./edge-ring-of-a-hundred.out" with { type: "text" };
import in5 from "./edge-two-stops.in" with { type: "text" };
import out5 from "./edge-two-stops.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-joined", input: in0, output: out0 },
  { name: "edge-neighbours-in-falling-order", input: in1, output: out1 },
  { name: "edge-no-stops", input: in2, output: out2 },
  { name: "edge-one-stop", input: in3, output: out3 },
  { name: "edge-ring-of-a-hundred", input: in4, output: out4 },
  { name: "edge-two-stops", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
