import { roundTrip } from "@shared/authoring/call.ts";
import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { decode, encode } from "./solution.ts";
import * as byCodes from "./spoilers/brute_force.ts";

const reference = roundTrip(encode, decode);
const bruteForce = roundTrip(byCodes.encode, byCodes.decode);

testProblem({ problem, generator, cases, reference, others: { bruteForce } });
