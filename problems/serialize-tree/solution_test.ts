import { roundTrip } from "@shared/authoring/call.ts";
import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { deserialize, serialize } from "./fast.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import * as preorder from "./solution.ts";
import * as byTurns from "./spoilers/brute_force.ts";

const reference = roundTrip(serialize, deserialize);
const plain = roundTrip(preorder.serialize, preorder.deserialize);
const bruteForce = roundTrip(byTurns.serialize, byTurns.deserialize);

testProblem({ problem, generator, cases, reference, others: { bruteForce, plain } });
