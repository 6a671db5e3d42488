import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

/** Calls among a few users, so that feeds fill up and follows are repeated and undone. */
function community(random: Random, length: number, userCount: number): Calls {
  const first = random.int(1, 501 - userCount), ids = random.shuffled(times(length, (i) => i));
  const calls = ids.map((id): MethodCall => {
    const a = random.int(0, userCount - 1), b = (a + random.int(1, userCount - 1)) % userCount;
    if (random.chance(0.45)) return ["postTweet", [first + a, id]];
    if (random.chance(0.45)) return ["getNewsFeed", [first + a]];
    return [random.chance(0.65) ? "follow" : "unfollow", [first + a, first + b]];
  });
  return problem.args({ calls });
}

/** User 1 follows the next few users, and then reads the feed again and again as tweets come. */
function reading(length: number, followees: number, authorOf: (tweet: number) => number): Calls {
  const calls = times(length, (i): MethodCall => {
    const turn = i - followees;
    if (turn < 0) return ["follow", [1, i + 2]];
    return turn % 3 === 0
      ? ["postTweet", [authorOf(turn / 3), 10_000 - turn / 3]]
      : ["getNewsFeed", [1]];
  });
  return problem.args({ calls });
}

export const generator = generatorFor(problem, {
  families: {
    "few-users": (random, size) =>
      community(random, random.scaled(size, 8, 300), random.int(2, random.pick([3, 14]))),
  },
  extremes: { "follows-everyone": (random) => reading(2000, 499, () => random.int(1, 500)) },
  scale: { unit: "calls", sizes: [3750, 7500, 15_000, 30_000], cap: 30_000 },
  hard: {
    "busy-followees": (random, n) => reading(n, 3, () => random.int(1, 4)),
    "busy-strangers": (random, n) =>
      reading(n, 3, (tweet) => tweet < 3 ? tweet + 2 : random.int(5, 500)),
  },
});
