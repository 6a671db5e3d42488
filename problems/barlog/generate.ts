import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { product, table } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import {
  emptyHall,
  forks,
  type Layout,
  maze,
  pillars,
  scattered,
  snake,
  staircase,
  turned,
} from "./layouts.ts";
import { CAP_SIDE, type Lair, MAX_SIDE, MAX_WORD, problem } from "./problem.ts";
import { hasWayOut, opens } from "./rules.ts";

/** A card, with codes that it opens and codes that it does not. */
interface Words {
  card: string;
  good: string[];
  bad: string[];
}

const RESERVED = ["constructor", "length", "push", "keys", "size", "undefined", "null"];
const PLAIN: Words = { card: "a", good: ["a"], bad: ["b"] };

/** Subsequences of a random card, and codes that miss being one by a single edit. */
function words(
  random: Random,
  length: number = random.scaled(random.fraction(), 1, MAX_WORD),
): Words {
  const alphabet = random.alphabet(random.pick([1, 2, 2, 3, 5, 12]));
  const card = random.word(length, alphabet);
  const good = [card[length - 1], card];
  const bad = [[...LETTERS].find((letter) => !card.includes(letter))!];
  for (let i = 0; i < 5; i++) {
    const share = random.pick([0.3, 0.7, 0.95]);
    let code = "";
    for (const letter of card) if (random.chance(share)) code += letter;
    code ||= card[0];
    good.push(code);
    const at = random.pick([0, code.length - 1, random.int(0, code.length - 1)]);
    const before = code.slice(0, at), after = code.slice(at + 1);
    const edit = [
      before + code[at] + code[at] + after,
      before + after.slice(0, 1) + code[at] + after.slice(1),
      before + random.pick(LETTERS) + after,
      code + random.pick(alphabet),
    ][random.int(0, 3)];
    if (edit.length <= MAX_WORD && !opens(edit, card)) bad.push(edit);
  }
  return { card, good, bad };
}

/** Twenty letters each, and only the last tells an open room from a locked one. */
function longest(random: Random): Words {
  const stem = random.word(MAX_WORD - 1, LETTERS.slice(0, 24));
  return { card: `${stem}z`, good: [`${stem}z`], bad: [`${stem}y`] };
}

function lair(random: Random, task: 1 | 2, layout: Layout, { card, good, bad }: Words): Lair {
  const codes = layout.open.map((line) => line.map((open) => random.pick(open ? good : bad)));
  return [task, codes, layout.row + 1, layout.col + 1, card];
}

/** A family: a kind of layout, turned any way, with either task and random words. */
function family(
  layout: (random: Random, side: (min: number) => number) => Layout,
  wordLength?: (random: Random) => number,
): (random: Random, size: number) => Lair {
  return (random, size) => {
    const plan = layout(random, (min) => random.scaled(size, min, MAX_SIDE));
    const task = random.pick<1 | 2>([1, 2]);
    return lair(random, task, turned(plan, random.int(0, 3)), words(random, wordLength?.(random)));
  };
}

function allOpen(rows: number, cols: number, row: number, col: number): Layout {
  return { open: table(rows, cols, () => true), row, col };
}

function* everyPlan(rows: number, cols: number): IterableIterator<Lair> {
  const starts = table(rows, cols, (r, c) => [r + 1, c + 1]).flat();
  for (const rooms of product("ab", rows * cols)) {
    const codes = table(rows, cols, (r, c) => rooms[r * cols + c]);
    for (const [row, col] of starts) {
      if (!hasWayOut(codes, row, col, "a")) continue;
      yield [1, codes, row, col, "a"];
      yield [2, codes, row, col, "a"];
    }
  }
}

function* tiny(): IterableIterator<Lair> {
  yield* everyPlan(2, 2);
  // Every short code against every short card. The far corner is reached only if the code opens.
  const short = [1, 2, 3, 4].flatMap((length) => [...product("ab", length)].map((w) => w.join("")));
  for (const card of short) {
    for (const code of short) yield [1, [[card[0], code], ["c", "c"]], 1, 1, card];
  }
  yield* everyPlan(2, 3);
  yield* everyPlan(3, 2);
  yield* everyPlan(3, 3);
}

const N = MAX_SIDE;

export const generator: Generator<Lair> = {
  // Only the shrinker is kept: derived inputs would double the time that inputs take to make.
  ...generatorFor(problem, {
    // A fault in the walk needs only the floor plan.
    shrink: ([task, codes, row, col, card]) => [
      [task, codes.map((line) => line.map((code) => opens(code, card) ? "a" : "b")), row, col, "a"],
    ],
  }),
  tiny,
  families: {
    dense: family((random, side) => scattered(random, side(2), side(2), 0.8)),
    sparse: family((random, side) => scattered(random, side(2), side(2), 0.35)),
    // Near 0.59, open rooms only just join up across a grid.
    patchy: family((random, side) => scattered(random, side(3), side(3), 0.59)),
    thin: family((random, side) => scattered(random, random.int(2, 4), side(6), 0.75)),
    maze: family((random, side) => maze(random, side(4), side(4), random.pick([0, 0.1, 0.4]))),
    // Codes that a plain object or an array seems to hold already, when it is used as a cache.
    "reserved-words": (random, size) => {
      const card = random.pick(RESERVED) + random.pick(RESERVED).slice(0, 9);
      const good = RESERVED.filter((code) => opens(code, card)),
        bad = RESERVED.filter((code) => !opens(code, card));
      const side = random.scaled(size / 2, 3, MAX_SIDE);
      return lair(random, random.pick<1 | 2>([1, 2]), scattered(random, side, side, 0.6), {
        card,
        good,
        bad,
      });
    },
    "long-words": family(
      (random, side) => scattered(random, side(2), side(2), 0.6),
      (random) => random.int(MAX_WORD - 3, MAX_WORD),
    ),
  },
  extremes: {
    "open-from-last-room": (random) => lair(random, 1, allOpen(N, N, N - 1, N - 1), PLAIN),
    "open-from-middle": (random) => lair(random, 2, allOpen(N, N, 50, 50), PLAIN),
    "exit-left": (random) => lair(random, 2, turned(emptyHall(N, N), 1), PLAIN),
    "exit-top": (random) => lair(random, 2, turned(emptyHall(N, N), 2), PLAIN),
    "exit-right": (random) => lair(random, 2, turned(emptyHall(N, N), 3), longest(random)),
    "tall-hall": (random) => lair(random, 2, emptyHall(N, 3), longest(random)),
    "wide-hall": (random) => lair(random, 2, turned(emptyHall(N, 3), 1), longest(random)),
    "tall-snake": (random) => lair(random, 1, snake(N, 37), words(random)),
    "wide-snake": (random) => lair(random, 2, snake(37, N), words(random)),
    "staircase-count": (random) => lair(random, 1, turned(staircase(N), 1), PLAIN),
    "forks-count": (random) => lair(random, 1, forks(N), PLAIN),
    "forks-exit": (random) => lair(random, 2, forks(N), PLAIN),
    "forks-exit-turned": (random) => lair(random, 2, turned(forks(N), 2), PLAIN),
    "first-letter-differs": (random) => {
      const stem = random.word(MAX_WORD - 1, LETTERS.slice(0, 24));
      return lair(random, 1, snake(N, 9), {
        card: `z${stem}`,
        good: [`z${stem}`],
        bad: [`y${stem}`],
      });
    },
    "all-codes-differ": (random) => {
      const card = random.alphabet(MAX_WORD);
      const code = (r: number, c: number): string => {
        const bits = (r * N + c + 1) * 97;
        let kept = "";
        for (let i = 0; i < MAX_WORD; i++) if (bits >> i & 1) kept += card[i];
        return r > 0 && random.chance(0.2) ? kept + kept[0] : kept;
      };
      return [1, table(N, N, code), 1, 1, card];
    },
  },
  hard: {
    // A matcher that backtracks tries every choice of ten places before it gives up.
    pillars: (random, n) =>
      lair(random, 1, pillars(n, n), {
        card: "a".repeat(MAX_WORD),
        good: ["a".repeat(10)],
        bad: [`${"a".repeat(10)}b`],
      }),
    open: (random, n) => lair(random, 1, allOpen(n, n, 0, 0), words(random, MAX_WORD)),
    "longest-codes": (random, n) => lair(random, 1, emptyHall(n, n), longest(random)),
    hall: (random, n) => lair(random, 2, emptyHall(n, n), words(random, 12)),
    snake: (random, n) => lair(random, 2, snake(n, n), words(random, MAX_WORD)),
    staircase: (random, n) => lair(random, 2, staircase(n), words(random, 8)),
    maze: (random, n) => lair(random, 1, maze(random, n, n, 0.1), words(random, MAX_WORD)),
  },
  scale: { unit: "rooms a side", sizes: [12, 25, 50, MAX_SIDE], cap: CAP_SIDE },
};
