import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { maxProfit as reference } from "./solution.ts";
import { maxProfit as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, cases, reference, others: { bruteForce } });
