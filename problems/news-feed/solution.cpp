// Each user's tweets are in order of time. A feed merges the lists of f users from their ends with
// a heap, and stops after 10: O(f log f) time. The other calls take O(1).
class Twitter {
    struct Tweet {
        int id, time;
    };
    unordered_map<int, vector<Tweet>> tweets;
    unordered_map<int, unordered_set<int>> followees;
    int now = 0;

public:
    void postTweet(int userId, int tweetId) { tweets[userId].push_back({tweetId, now++}); }

    vector<int> getNewsFeed(int userId) {
        priority_queue<tuple<int, int, int>> heap;  // A tweet's time, author and index.
        auto pushBefore = [&](int author, int end) {
            if (end > 0) heap.emplace(tweets[author][end - 1].time, author, end - 1);
        };
        pushBefore(userId, tweets[userId].size());
        for (int author : followees[userId]) pushBefore(author, tweets[author].size());
        vector<int> feed;
        while (!heap.empty() && feed.size() < 10) {
            auto [time, author, index] = heap.top();
            heap.pop();
            feed.push_back(tweets[author][index].id);
            pushBefore(author, index);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) { followees[followerId].insert(followeeId); }

    void unfollow(int followerId, int followeeId) { followees[followerId].erase(followeeId); }
};
