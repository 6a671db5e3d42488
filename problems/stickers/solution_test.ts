import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { generator } from "./generate.ts";
import { picture } from "./picture.ts";
import { problem } from "./problem.ts";
import { minStickers as reference } from "./solution.ts";
import { minStickers as subsetTable } from "./spoilers/approaches/subset_table.ts";
import { minStickers as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, picture, cases, reference, others: { bruteForce, subsetTable } });
