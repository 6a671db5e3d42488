// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-ad-and-bc.in" with { type: "text" };
import out0 from "./edge-ad-and-bc.out" with { type: "text" };
import in1 from "./edge-first-is-longer.in" with { type: "text" };
import out1 from "./edge-first-is-longer.out" with { type: "text" };
import in2 from "./edge-one-and-eleven.in" with { type: "text" };
import out2 from "./edge-one-and-eleven.out" with { type: "text" };
import in3 from "./edge-one-letter.in" with { type: "text" };
import out3 from "./edge-one-letter.out" with { type: "text" };
import in4 from "./edge-second-is-longer.in" with { type: "text" };
import out4 from "./edge-second-is-longer.out" with { type: "text" };
import in5 from "./edge-seven-letters.in" with { type: "text" };
import out5 from "./edge-seven-letters.out" with { type: "text" };
import in6 from "./edge-ten-letters.in" with { type: "text" };
import out6 from "./edge-ten-letters.out" with { type: "text" };
import in7 from "./edge-ten-other-letters.in" with { type: "text" };
import out7 from "./edge-ten-other-letters.out" with { type: "text" };
import in8 from "./edge-two-pairs.in" with { type: "text" };
import out8 from "./edge-two-pairs.out" with { type: "text" };
import in9 from "./sample-1.in" with { type: "text" };
import out9 from "./sample-1.out" with { type: "text" };
import in10 from "./sample-2.in" with { type: "text" };
import out10 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-ad-and-bc", input: in0, output: out0 },
  { name: "edge-first-is-longer", input: in1, output: out1 },
  { name: "edge-one-and-eleven", input: in2, output: out2 },
  { name: "edge-one-letter", input: in3, output: out3 },
  { name: "edge-second-is-longer", input: in4, output: out4 },
  { name: "edge-seven-letters", input: in5, output: out5 },
  { name: "edge-ten-letters", input: in6, output: out6 },
  { name: "edge-ten-other-letters", input: in7, output: out7 },
  { name: "edge-two-pairs", input: in8, output: out8 },
  { name: "sample-1", input: in9, output: out9 },
  { name: "sample-2", input: in10, output: out10 },
];
