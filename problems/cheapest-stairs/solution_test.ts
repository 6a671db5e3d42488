import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { problem } from "./problem.ts";
import { minCostClimbingStairs as reference } from "./solution.ts";
import { minCostClimbingStairs as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, cases, reference, others: { bruteForce } });
