import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";
import { numIslands as reference } from "./solution.ts";
import { numIslands as unionFind } from "./spoilers/approaches/union_find.ts";
import { numIslands as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, cases, reference, others: { unionFind, bruteForce } });
