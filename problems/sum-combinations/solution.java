// Backtracking that never goes back to an earlier candidate, so each combination is built in one
// order only. The time is exponential in the target, and the depth is target / smallest candidate.
class Solution {
    private final List<List<Integer>> result = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        backtrack(candidates, 0, target);
        return result;
    }

    private void backtrack(int[] candidates, int start, int remaining) {
        if (remaining == 0) {
            result.add(new ArrayList<>(path));
            return;
        }
        for (int i = start; i < candidates.length; i++) {
            if (candidates[i] > remaining) continue;
            path.add(candidates[i]);
            backtrack(candidates, i, remaining - candidates[i]);
            path.remove(path.size() - 1);
        }
    }
}
