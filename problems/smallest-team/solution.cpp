// `dp[mask]` is a smallest team that covers just those skills, as a mask of people. A person only
// adds bits, so rising order finishes a mask before it is read. Someone must have the first missing
// skill, so only they are tried. O(2^skills × people) time.
class Solution {
public:
    vector<int> smallestSufficientTeam(vector<string>& req_skills, vector<vector<string>>& people) {
        int n = people.size(), full = (1 << req_skills.size()) - 1;
        unordered_map<string, int> bit;
        for (int i = 0; i < ssize(req_skills); i++) bit[req_skills[i]] = 1 << i;
        vector<int> offers(n);
        for (int person = 0; person < n; person++) {
            for (const string& skill : people[person]) offers[person] |= bit[skill];
        }

        const uint64_t unreached = UINT64_MAX;  // Larger than any team.
        vector<uint64_t> dp(full + 1, unreached);
        dp[0] = 0;
        for (int mask = 0; mask < full; mask++) {
            if (dp[mask] == unreached) continue;
            int firstMissing = ~mask & (mask + 1);
            for (int person = 0; person < n; person++) {
                if (!(offers[person] & firstMissing)) continue;
                int wider = mask | offers[person];
                uint64_t team = dp[mask] | (1ULL << person);
                if (popcount(team) < popcount(dp[wider])) dp[wider] = team;
            }
        }

        vector<int> members;
        for (int person = 0; person < n; person++) {
            if ((dp[full] >> person) & 1) members.push_back(person);
        }
        return members;
    }
};
