import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

const address = (id: number): string => `${id % 3 === 0 ? "U" : "u"}${id}@x.io`;

/** Accounts of one name, each with the addresses of these numbers. */
function namesakes(n: number, idsOf: (account: number) => number[]): string[][] {
  return times(n, (i) => ["Kim", ...idsOf(i).map(address)]);
}

export const generator = generatorFor(problem, {
  families: {
    // Each name has its own pool of addresses, of which only some are shared.
    "shared-addresses": (random, size) => {
      const n = random.scaled(size, 2, 80), names = ["Al", "Bo", "zed"].slice(0, random.int(1, 3));
      return [times(n, () => {
        const who = random.int(0, names.length - 1), pool = Math.ceil(2 * n / names.length);
        return [
          names[who],
          ...times(random.int(1, 3), () => address(4 * random.int(0, pool) + who)),
        ];
      })];
    },
  },
  scale: { unit: "accounts", sizes: [125, 250, 500, 1000], cap: 1000 },
  hard: {
    "all-apart": (_, n) => [namesakes(n, (i) => times(9, (j) => 9 * i + j))],
    chain: (_, n) => [namesakes(n, (i) => times(9, (j) => 8 * i + j))],
    "shuffled-chain": (random, n) => [random.shuffled(namesakes(n, (i) => [i, i + 1]))],
    "one-shared": (_, n) => [namesakes(n, (i) => [i + 1, 0])],
  },
});
