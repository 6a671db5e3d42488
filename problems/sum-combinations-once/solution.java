class Solution {
    // Backtracking in sorted order, which tries each value once at each place. O(n) time a path.
    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> result = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), result);
        return result;
    }

    private void extend(
            int[] candidates, int start, int left, List<Integer> path, List<List<Integer>> result) {
        if (left == 0) result.add(new ArrayList<>(path));
        for (int i = start; i < candidates.length && candidates[i] <= left; i++) {
            if (i > start && candidates[i] == candidates[i - 1]) continue;
            path.add(candidates[i]);
            extend(candidates, i + 1, left - candidates[i], path, result);
            path.remove(path.size() - 1);
        }
    }
}
