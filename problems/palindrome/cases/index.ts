// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-forty-digits.in" with { type: "text" };
import out0 from "./edge-forty-digits.out" with { type: "text" };
import in1 from "./edge-marks-beside-the-letters.in" with { type: "text" };
import out1 from "./edge-marks-beside-the-letters.out" with { type: "text" };
import in2 from "./edge-middle-differs.in" with { type: "text" };
import out2 from "./edge-middle-differs.out" with { type: "text" };
import in3 from "./edge-one-letter.in" with { type: "text" };
import out3 from "./edge-one-letter.out" with { type: "text" };
import in4 from "./edge-only-marks.in" with { type: "text" };
import out4 from "./edge-only-marks.out" with { type: "text" };
import in5 from "./edge-two-digits.in" with { type: "text" };
import out5 from "./edge-two-digits.out" with { type: "text" };
import in6 from "./edge-underscore.in" with { type: "text" };
import out6 from "./edge-underscore.out" with { type: "text" };
import in7 from "./edge-zero-and-p.in" with { type: "text" };
import out7 from "./edge-zero-and-p.out" with { type: "text" };
import in8 from "./sample-1.in" with { type: "text" };
import out8 from "./sample-1.out" with { type: "text" };
import in9 from "./sample-2.in" with { type: "text" };
import out9 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-forty-digits", input: in0, output: out0 },
  { name: "edge-marks-beside-the-letters", input: in1, output: out1 },
  { name: "edge-middle-differs", input: in2, output: out2 },
  { name: "edge-one-letter", input: in3, output: out3 },
  { name: "edge-only-marks", input: in4, output: out4 },
  { name: "edge-two-digits", input: in5, output: out5 },
  { name: "edge-underscore", input: in6, output: out6 },
  { name: "edge-zero-and-p", input: in7, output: out7 },
  { name: "sample-1", input: in8, output: out8 },
  { name: "sample-2", input: in9, output: out9 },
];
