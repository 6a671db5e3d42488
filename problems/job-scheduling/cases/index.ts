// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-end-to-start.in" with { type: "text" };
import out0 from "./edge-end-to-start.out" with { type: "text" };
import in1 from "./edge-equal-ends.in" with { type: "text" };
import out1 from "./edge-equal-ends.out" with { type: "text" };
import in2 from "./edge-equal-jobs.in" with { type: "text" };
import out2 from "./edge-equal-jobs.out" with { type: "text" };
import in3 from "./edge-last-moment.in" with { type: "text" };
import out3 from "./edge-last-moment.out" with { type: "text" };
import in4 from "./edge-one-job.in" with { type: "text" };
import out4 from "./edge-one-job.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-end-to-start", input: in0, output: out0 },
  { name: "edge-equal-ends", input: in1, output: out1 },
  { name: "edge-equal-jobs", input: in2, output: out2 },
  { name: "edge-last-moment", input: in3, output: out3 },
  { name: "edge-one-job", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
