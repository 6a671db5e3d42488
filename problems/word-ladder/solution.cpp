// Breadth-first search over the words. Trying every letter at every position finds the neighbours,
// and a word leaves the set when it is reached. O(n × L²) time.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unvisited(wordList.begin(), wordList.end());
        unvisited.erase(beginWord);
        queue<pair<string, int>> frontier;
        frontier.emplace(beginWord, 1);
        for (; !frontier.empty(); frontier.pop()) {
            auto [word, length] = frontier.front();
            if (word == endWord) return length;
            for (char& letter : word) {
                char original = letter;
                for (letter = 'a'; letter <= 'z'; letter++) {
                    if (unvisited.erase(word)) frontier.emplace(word, length + 1);
                }
                letter = original;
            }
        }
        return 0;
    }
};
