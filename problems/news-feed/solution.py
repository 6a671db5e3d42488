import heapq
from collections import defaultdict
from itertools import islice


class Twitter:
    # Each user's tweets are in order of time. heapq.merge joins the lists of f users lazily, so a
    # feed stops after 10: O(f) time. The other calls take O(1).
    def __init__(self) -> None:
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followees: dict[int, set[int]] = defaultdict(set)
        self.time = 0

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.time += 1
        self.tweets[userId].append((self.time, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        timelines = [reversed(self.tweets[user]) for user in self.followees[userId] | {userId}]
        return [tweet for _, tweet in islice(heapq.merge(*timelines, reverse=True), 10)]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].discard(followeeId)
