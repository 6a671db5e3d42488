import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { problem } from "./problem.ts";
import { permute as reference } from "./solution.ts";
import { permute as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, cases, reference, others: { bruteForce } });
