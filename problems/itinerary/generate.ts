import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

function ticketsFor(random: Random, route: string[]): [string[][]] {
  return [random.shuffled(route.slice(1).map((to, i) => [route[i], to]))];
}

/** The airports of a journey that goes on from `start` by this many tickets, among `airports`. */
function wander(random: Random, start: string, airports: string[], tickets: number): string[] {
  const route = [start];
  while (route.length <= tickets) {
    const next = random.pick(airports);
    if (next !== route.at(-1)) route.push(next);
  }
  return route;
}

/** Different airports, in alphabetical order, that all come before JFK. */
const code = (i: number): string =>
  ("A" + LETTERS[Math.floor(i / 26)] + LETTERS[i % 26]).toUpperCase();

export const generator = generatorFor(problem, {
  families: {
    "few-airports": (random, size) => {
      const others = times(random.scaled(size, 2, 12), () => random.word(3, "ABJZ"));
      return ticketsFor(
        random,
        wander(random, "JFK", ["JFK", ...others], random.scaled(size, 3, 60)),
      );
    },
  },
  scale: { unit: "tickets", sizes: [38, 75, 150, 300], cap: 300 },
  hard: {
    random: (random, n) => ticketsFor(random, wander(random, "JFK", ["JFK", ...times(8, code)], n)),
    chain: (random, n) => ticketsFor(random, ["JFK", ...random.shuffled(times(n, code))]),
    // The trip to ZZZ must come first, but the tickets after it come earlier in the alphabet, and
    // can be used in a great many orders.
    "dead-end": (random, n) => {
      const rest = times(n, (i) => code(i % 2 === 0 ? 0 : i));
      return ticketsFor(random, ["JFK", "ZZZ", "JFK", ...rest].slice(0, n + 1));
    },
  },
});
