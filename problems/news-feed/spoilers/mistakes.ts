import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "orders-by-id": {
    lesson: "A tweet's id says nothing about its age, so number the tweets as they come",
    edits: [["this.#time++", "tweetId"]],
  },
  "leaves-out-own-tweets": {
    lesson: "A feed has the user's own tweets too",
    edits: [["[userId, ...", "[..."]],
  },
  "one-tweet-a-user": {
    lesson: "One user may have several tweets in a feed: after taking one, offer that user's next",
    edits: [["if (previous) heap.push(previous);", ""]],
  },
  "no-limit": {
    lesson: "A feed has at most 10 tweets",
    edits: [["feed.length < 10", "feed.length < 50"]],
  },
  "unfollows-a-stranger": {
    lesson: "A user may unfollow someone without ever having followed anyone",
    verdict: "runtime-error",
    edits: [["?.delete", "!.delete"]],
  },
  "reads-every-tweet": {
    lesson:
      "A feed must not read all the tweets: keep each user's apart, and merge only the latest",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
