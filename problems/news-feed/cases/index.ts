// Written by the kata tool from the files beside it. Do not edit.
import type { StoredCase } from "@shared/authoring/contract.ts";
import in0 from "./edge-chain-of-follows.in" with { type: "text" };
import out0 from "./edge-chain-of-follows.out" with { type: "text" };
import in1 from "./edge-eleven-tweets.in" with { type: "text" };
import out1 from "./edge-eleven-tweets.out" with { type: "text" };
import in2 from "./edge-follows-twice.in" with { type: "text" };
import out2 from "./edge-follows-twice.out" with { type: "text" };
import in3 from "./edge-no-calls.in" with { type: "text" };
import out3 from "./edge-no-calls.out" with { type: "text" };
import in4 from "./edge-unknown-users.in" with { type: "text" };
import out4 from "./edge-unknown-users.out" with { type: "text" };
import in5 from "./sample-1.in" with { type: "text" };
import out5 from "./sample-1.out" with { type: "text" };
import in6 from "./sample-2.in" with { type: "text" };
import out6 from "./sample-2.out" with { type: "text" };

export const cases: StoredCase[] = [
  { name: "edge-chain-of-follows", input: in0, output: out0 },
  { name: "edge-eleven-tweets", input: in1, output: out1 },
  { name: "edge-follows-twice", input: in2, output: out2 },
  { name: "edge-no-calls", input: in3, output: out3 },
  { name: "edge-unknown-users", input: in4, output: out4 },
  { name: "sample-1", input: in5, output: out5 },
  { name: "sample-2", input: in6, output: out6 },
];
