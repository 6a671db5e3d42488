import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { problem } from "./problem.ts";
import { subsets as reference } from "./solution.ts";
import { subsets as masks } from "./spoilers/approaches/masks.ts";
import { subsets as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, cases, reference, others: { masks, bruteForce } });
