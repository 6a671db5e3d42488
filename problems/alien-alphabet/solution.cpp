// Two neighbouring words give at most one edge, at their first difference. Kahn's algorithm then
// sorts the letters, and leaves out those in a cycle. O(total length) time.
class Solution {
public:
    string alienOrder(vector<string>& words) {
        unordered_map<char, vector<char>> graph;
        unordered_map<char, int> indegree;
        for (const string& word : words) {
            for (char letter : word) indegree[letter] = 0;
        }
        for (size_t i = 1; i < words.size(); i++) {
            auto [a, b] = ranges::mismatch(words[i - 1], words[i]);
            if (a == words[i - 1].end()) continue;
            if (b == words[i].end()) return "";
            graph[*a].push_back(*b);
            indegree[*b]++;
        }

        queue<char> ready;
        for (auto [letter, degree] : indegree) {
            if (degree == 0) ready.push(letter);
        }
        string order;
        while (!ready.empty()) {
            char letter = ready.front();
            ready.pop();
            order += letter;
            for (char next : graph[letter]) {
                if (--indegree[next] == 0) ready.push(next);
            }
        }
        return order.size() == indegree.size() ? order : "";
    }
};
