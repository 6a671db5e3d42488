import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { generator } from "./generate.ts";
import { picture } from "./picture.ts";
import { problem } from "./problem.ts";
import { minFatigue as reference } from "./solution.ts";
import { minFatigue as twoPointers } from "./spoilers/approaches/two_pointers.ts";
import { minFatigue as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, generator, picture, cases, reference, others: { bruteForce, twoPointers } });
