import { defineProblem, int } from "@shared/authoring/schema.ts";

/** The answer, as a binomial coefficient. It is exact as far as the promise needs. */
function routes(m: number, n: number): number {
  let count = 1;
  for (let i = 1; i < m; i++) count = count * (n - 1 + i) / i;
  return count;
}

export const problem = defineProblem({
  id: "grid-paths",
  title: "Grid Paths",
  entry: "uniquePaths",
  doc: "How many routes, going right or down, join opposite corners of `m` rows of `n` crossings.",
  input: { m: int(1, 100), n: int(1, 100) },
  where: ({ m, n }) => routes(m, n) <= 2e9,
  promise: "the answer is at most 2,000,000,000",
  repair({ m, n }, random) {
    while (routes(m, n) > 2e9) {
      if (random.chance(0.5)) m = Math.ceil(0.8 * m);
      else n = Math.ceil(0.8 * n);
    }
    return { m, n };
  },
  output: int(1, 2e9),
  time: { accepted: "O(m × n)", steps: ({ m, n }) => m * n },
});
