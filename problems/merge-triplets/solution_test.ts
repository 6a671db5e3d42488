import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { mergeTriplets as reference } from "./solution.ts";
import { mergeTriplets as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, cases, reference, others: { bruteForce } });
