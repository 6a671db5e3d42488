import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { isValidBST as reference } from "./fast.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { isValidBST as plain } from "./solution.ts";
import { isValidBST as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, cases, reference, others: { bruteForce, plain } });
