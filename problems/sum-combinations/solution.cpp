// Backtracking that never goes back to an earlier candidate, so each combination is built in one
// order only. The time is exponential in the target, and the depth is target / smallest candidate.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        backtrack(candidates, 0, target);
        return result;
    }

private:
    vector<vector<int>> result;
    vector<int> path;

    void backtrack(const vector<int>& candidates, int start, int remaining) {
        if (remaining == 0) {
            result.push_back(path);
            return;
        }
        for (int i = start; i < ssize(candidates); i++) {
            if (candidates[i] > remaining) continue;
            path.push_back(candidates[i]);
            backtrack(candidates, i, remaining - candidates[i]);
            path.pop_back();
        }
    }
};
