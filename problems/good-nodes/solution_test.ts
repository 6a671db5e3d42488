import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { goodNodes as reference } from "./fast.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { goodNodes as model } from "./solution.ts";
import { goodNodes as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, cases, reference, others: { model, bruteForce } });
