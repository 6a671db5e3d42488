/** Keeps one log of all the tweets, and filters the whole of it for each feed. */
export class Twitter {
  readonly #log: { author: number; id: number }[] = [];
  readonly #follows = new Set<number>();

  postTweet(userId: number, tweetId: number): void {
    if (this.#log.length > 1000) throw new RangeError("Too large for the brute force");
    this.#log.push({ author: userId, id: tweetId });
  }

  getNewsFeed(userId: number): number[] {
    return this.#log
      .filter(({ author }) => author === userId || this.#follows.has(1000 * userId + author))
      .slice(-10).reverse().map(({ id }) => id);
  }

  follow(followerId: number, followeeId: number): void {
    this.#follows.add(1000 * followerId + followeeId);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.#follows.delete(1000 * followerId + followeeId);
  }
}
