// Each user's tweets are a linked list, the latest first. A feed merges the lists of f users with
// a heap, and stops after 10: O(f log f) time. The other calls take O(1).
class Twitter {
    private record Tweet(int id, int time, Tweet previous) {}

    private final Map<Integer, Tweet> latest = new HashMap<>();
    private final Map<Integer, Set<Integer>> followees = new HashMap<>();
    private int time = 0;

    public void postTweet(int userId, int tweetId) {
        latest.put(userId, new Tweet(tweetId, time++, latest.get(userId)));
    }

    public List<Integer> getNewsFeed(int userId) {
        PriorityQueue<Tweet> heap = new PriorityQueue<>((a, b) -> b.time() - a.time());
        for (int author : authorsFor(userId)) {
            if (latest.containsKey(author)) heap.add(latest.get(author));
        }
        List<Integer> feed = new ArrayList<>();
        while (!heap.isEmpty() && feed.size() < 10) {
            Tweet tweet = heap.remove();
            feed.add(tweet.id());
            if (tweet.previous() != null) heap.add(tweet.previous());
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        authorsFor(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        authorsFor(followerId).remove(followeeId);
    }

    private Set<Integer> authorsFor(int userId) {
        return followees.computeIfAbsent(userId, self -> new HashSet<>(List.of(self)));
    }
}
