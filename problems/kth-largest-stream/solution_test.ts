import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { problem } from "./problem.ts";
import { KthLargest as reference } from "./solution.ts";
import { KthLargest as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, cases, reference, others: { bruteForce } });
