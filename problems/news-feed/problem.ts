import { defineClass, int, list } from "@shared/authoring/schema.ts";
import { distinctCalls } from "@shared/authoring/promises.ts";
import type { MethodCall } from "@shared/authoring/declaration/define_class.ts";

const user = int(1, 500), pair = { followerId: user, followeeId: user };

function allowed(calls: MethodCall[]): MethodCall[] {
  return distinctCalls(calls, { postTweet: 1 })
    .filter(([name, [a, b]]) => !name.endsWith("follow") || a !== b);
}

export const problem = defineClass({
  id: "news-feed",
  title: "News Feed",
  entry: "Twitter",
  doc: "A feed has the 10 latest tweets of a user and of those they follow, the latest first.",
  input: {},
  calls: [0, 30_000],
  methods: {
    postTweet: { input: { userId: user, tweetId: int(0, 10_000) } },
    getNewsFeed: { input: { userId: user }, output: list(int()) },
    follow: { input: pair },
    unfollow: { input: pair },
  },
  javaLists: ["getNewsFeed.return"],
  promise: "no two tweets share an id, and the two users of a call are different",
  where: ({ calls }) => allowed(calls).length === calls.length,
  repair: ({ calls }) => ({ calls: allowed(calls) }),
  // In the slow shapes, a feed has a fixed number of users.
  time: { accepted: "O(f log f) a feed", steps: ({ calls }) => calls.length },
});
