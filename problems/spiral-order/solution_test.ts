import { testProblem } from "@shared/authoring/suite.ts";
import { cases } from "./cases/index.ts";
import { problem } from "./problem.ts";
import { spiralOrder as reference } from "./solution.ts";
import { spiralOrder as legLengths } from "./spoilers/approaches/leg_lengths.ts";
import { spiralOrder as bruteForce } from "./spoilers/brute_force.ts";

testProblem({ problem, cases, reference, others: { legLengths, bruteForce } });
