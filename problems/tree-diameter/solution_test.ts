import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { diameterOfBinaryTree as reference } from "./fast.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { diameterOfBinaryTree as model } from "./solution.ts";
import { diameterOfBinaryTree as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, cases, reference, others: { model, bruteForce } });
