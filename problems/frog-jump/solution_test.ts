import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { generator } from "./generate.ts";
import { picture } from "./picture.ts";
import { problem } from "./problem.ts";
import { canCross as reference } from "./solution.ts";
import { canCross as forwardSets } from "./spoilers/approaches/forward_sets.ts";
import { canCross as memoisedSearch } from "./spoilers/approaches/memoised_search.ts";
import { canCross as bruteForce } from "./spoilers/brute_force.ts";

const others = { bruteForce, forwardSets, memoisedSearch };
testProblem({ problem, generator, picture, cases, reference, others });
