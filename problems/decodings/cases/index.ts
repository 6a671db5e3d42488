// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-all-tens.in" with { type: "text" };
import out0 from "./edge-all-tens.out" with { type: "text" };
import in1 from "./edge-forty-five-ones.in" with { type: "text" };
import out1 from "./edge-forty-five-ones.out" with { type: "text" };
import in2 from "./edge-ones-then-a-dead-end.in" with { type: "text" };
import out2 from "./edge-ones-then-a-dead-end.out" with { type: "text" };
import in3 from "./edge-twenty-six-and-seven.in" with { type: "text" };
import out3 from "./edge-twenty-six-and-seven.out" with { type: "text" };
import in4 from "./edge-two-zeros.in" with { type: "text" };
import out4 from "./edge-two-zeros.out" with { type: "text" };
import in5 from "./edge-zero-in-front.in" with { type: "text" };
import out5 from "./edge-zero-in-front.out" with { type: "text" };
import in6 from "./edge-zero-then-ones.in" with { type: "text" };
import out6 from "./edge-zero-then-ones.out" with { type: "text" };
import in7 from "./edge-zero.in" with { type: "text" };
import out7 from "./edge-zero.out" with { type: "text" };
import in8 from "./sample-1.in" with { type: "text" };
import out8 from "./sample-1.out" with { type: "text" };
import in9 from "./sample-2.in" with { type: "text" };
import out9 from "./sample-2.out" with { type: "text" };
import in10 from "./sample-3.in" with { type: "text" };
import out10 from "./sample-3.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-all-tens", input: in0, output: out0 },
  { name: "edge-forty-five-ones", input: in1, output: out1 },
  { name: "edge-ones-then-a-dead-end", input: in2, output: out2 },
  { name: "edge-twenty-six-and-seven", input: in3, output: out3 },
  { name: "edge-two-zeros", input: in4, output: out4 },
  { name: "edge-zero-in-front", input: in5, output: out5 },
  { name: "edge-zero-then-ones", input: in6, output: out6 },
  { name: "edge-zero", input: in7, output: out7 },
  { name: "sample-1", input: in8, output: out8 },
  { name: "sample-2", input: in9, output: out9 },
  { name: "sample-3", input: in10, output: out10 },
];
