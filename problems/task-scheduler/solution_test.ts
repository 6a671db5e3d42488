import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { leastInterval as reference } from "./fast.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { leastInterval as model } from "./solution.ts";
import { leastInterval as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, cases, reference, others: { model, bruteForce } });
