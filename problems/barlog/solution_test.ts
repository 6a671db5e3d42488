import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { generator } from "./generate.ts";
import { picture } from "./picture.ts";
import { problem } from "./problem.ts";
import { escapeLair as reference } from "./solution.ts";
import { escapeLair as breadthFirst } from "./spoilers/approaches/breadth_first.ts";
import { escapeLair as bruteForce } from "./spoilers/brute_force.ts";

testProblem({
  problem,
  generator,
  picture,
  cases,
  reference,
  others: { bruteForce, breadthFirst },
});
