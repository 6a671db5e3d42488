import { defineProblem, int, real, within } from "@shared/authoring/schema.ts";

const MOST = 10_000;

export const problem = defineProblem({
  id: "power",
  title: "Power",
  entry: "myPow",
  doc: "`x` to the power `n`, in O(log |n|) time.",
  input: { x: real(-99.99999, 99.99999, 5), n: int(-(2 ** 31), 2 ** 31 - 1) },
  output: within(1e-5),
  promise: "the answer is from -10,000 to 10,000, and n is positive if x is 0",
  where: ({ x, n }) => (x !== 0 || n > 0) && Math.abs(x ** n) <= MOST,
  repair: ({ x }, random) => ({
    x,
    n: x === 0 ? 1 : Math.trunc(random.fraction() * Math.log(MOST) / Math.log(Math.abs(x))) + 0,
  }),
  time: { accepted: "O(log |n|)", steps: () => 1 },
});
