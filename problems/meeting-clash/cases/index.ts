// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-empty-diary.in" with { type: "text" };
import out0 from "./edge-empty-diary.out" with { type: "text" };
import in1 from "./edge-end-of-the-day.in" with { type: "text" };
import out1 from "./edge-end-of-the-day.out" with { type: "text" };
import in2 from "./edge-last-two-clash.in" with { type: "text" };
import out2 from "./edge-last-two-clash.out" with { type: "text" };
import in3 from "./edge-nine-and-ten.in" with { type: "text" };
import out3 from "./edge-nine-and-ten.out" with { type: "text" };
import in4 from "./edge-one-meeting.in" with { type: "text" };
import out4 from "./edge-one-meeting.out" with { type: "text" };
import in5 from "./edge-same-twice.in" with { type: "text" };
import out5 from "./edge-same-twice.out" with { type: "text" };
import in6 from "./sample-1.in" with { type: "text" };
import out6 from "./sample-1.out" with { type: "text" };
import in7 from "./sample-2.in" with { type: "text" };
import out7 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-empty-diary", input: in0, output: out0 },
  { name: "edge-end-of-the-day", input: in1, output: out1 },
  { name: "edge-last-two-clash", input: in2, output: out2 },
  { name: "edge-nine-and-ten", input: in3, output: out3 },
  { name: "edge-one-meeting", input: in4, output: out4 },
  { name: "edge-same-twice", input: in5, output: out5 },
  { name: "sample-1", input: in6, output: out6 },
  { name: "sample-2", input: in7, output: out7 },
];
