import { Heap } from "@shared/heap.ts";

interface Tweet {
  id: number;
  time: number;
  previous?: Tweet;
}

/**
 * Each user's tweets are a linked list, the latest first. A feed merges the lists of f users with a
 * heap, and stops after 10: O(f) time. The other calls take O(1).
 */
export class Twitter {
  readonly #latest = new Map<number, Tweet>();
  readonly #followees = new Map<number, Set<number>>();
  #time = 0;

  postTweet(userId: number, tweetId: number): void {
    const previous = this.#latest.get(userId);
    this.#latest.set(userId, { id: tweetId, time: this.#time++, previous });
  }

  getNewsFeed(userId: number): number[] {
    const authors = [userId, ...this.#followees.get(userId) ?? []];
    const heads = authors.flatMap((author) => this.#latest.get(author) ?? []);
    const heap = new Heap((a, b) => b.time - a.time, heads), feed: number[] = [];
    while (heap.length > 0 && feed.length < 10) {
      const { id, previous } = heap.pop();
      feed.push(id);
      if (previous) heap.push(previous);
    }
    return feed;
  }

  follow(followerId: number, followeeId: number): void {
    if (!this.#followees.has(followerId)) this.#followees.set(followerId, new Set());
    this.#followees.get(followerId)!.add(followeeId);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.#followees.get(followerId)?.delete(followeeId);
  }
}
