/** Random calls seldom fill the cache, or ask for a key twice. These keep it full and busy. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

const KEYS = 10_001;

const get = (key: number): MethodCall => ["get", [key]];
/** Half of the values are 1, so that a key often gets the value that it has. */
const put = (
  random: Random,
  key: number,
): MethodCall => ["put", [key, random.pick([1, random.int(0, 100_000)])]];

/** Fills the cache, and goes on with only a few more keys than it holds. For the first `calm`
 * calls no key is new, and the oldest is left alone. */
function busy(random: Random, capacity: number, length: number, calm: number = 0): Calls {
  const keys = capacity + random.int(1, capacity), first = random.pick([0, KEYS - keys]);
  const calls = times(length, (i) => {
    const key = first +
      (i < capacity ? i : i < calm ? random.int(1, capacity - 1) : random.int(0, keys - 1));
    return i < capacity || random.chance(0.5) ? put(random, key) : get(key);
  });
  if (calm > 0) calls.splice(calm, 2, put(random, first + capacity), get(first));
  return problem.args({ capacity, calls });
}

/** Nearly every call drops a key. The others ask for the one just dropped, or the next to go. */
function churning(random: Random, capacity: number, length: number): Calls {
  const keys = random.shuffled(times(KEYS, (i) => i));
  let next = 0;
  const calls = times(
    length,
    () =>
      next > capacity && random.chance(0.1)
        ? get(keys[(next - capacity - random.int(0, 1)) % KEYS])
        : put(random, keys[next++ % KEYS]),
  );
  return problem.args({ capacity, calls });
}

/** Fills the cache, and then only asks, so that a list of the keys is searched at every call. */
function allHits(random: Random, capacity: number): Calls {
  const asked = times(3 * capacity, () => get(random.int(0, capacity - 1)));
  return problem.args({
    capacity,
    calls: [...times(capacity, (key) => put(random, key)), ...asked],
  });
}

const derived = generatorFor(problem, {
  families: {
    busy: (random, size) => {
      const capacity = random.int(1, random.scaled(size, 2, 300));
      return busy(random, capacity, capacity * random.int(3, 10));
    },
  },
});

/** The derived full-size inputs are left out: most call only one of the methods. */
export const generator: typeof derived = {
  ...derived,
  extremes: {
    "long-churning": (random) => churning(random, 3000, 50_000),
    busy: (random) => busy(random, 3000, 200_000, 80_000),
  },
  hard: {
    churning: (random, n) => churning(random, Math.min(n, 3000), 4 * Math.min(n, 3000)),
    "all-hits": allHits,
  },
  // A built-in search of 3,000 keys costs little more than a hash table does.
  scale: { unit: "capacity", sizes: [375, 750, 1500, 3000], cap: 48_000 },
};
