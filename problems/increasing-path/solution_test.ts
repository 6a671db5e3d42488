import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { longestIncreasingPath as reference } from "./fast.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { longestIncreasingPath as model } from "./solution.ts";
import { longestIncreasingPath as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, cases, reference, others: { model, bruteForce } });
