// Union-find over the accounts: each is joined to the first that had one of its addresses. Then
// the addresses are grouped by root. O(n log n) time, O(n) space.
class Solution {
    vector<int> parent;

    int find(int node) { return parent[node] == node ? node : parent[node] = find(parent[node]); }

public:
    vector<vector<string>> accountsMerge(vector<vector<string>>& accounts) {
        parent.resize(accounts.size());
        iota(parent.begin(), parent.end(), 0);
        map<string, int> owners;  // Ordered, so that each group comes out sorted.
        for (size_t i = 0; i < accounts.size(); i++) {
            for (size_t j = 1; j < accounts[i].size(); j++) {
                int owner = owners.try_emplace(accounts[i][j], i).first->second;
                parent[find(i)] = find(owner);
            }
        }
        unordered_map<int, vector<string>> groups;
        for (const auto& [email, owner] : owners) {
            auto& group = groups[find(owner)];
            if (group.empty()) group.push_back(accounts[owner][0]);
            group.push_back(email);
        }
        vector<vector<string>> merged;
        for (auto& [root, group] : groups) merged.push_back(std::move(group));
        return merged;
    }
};
