class Solution {
    // Backtracking: puts each unused number at the next place. O(n * n!) time.
    public List<List<Integer>> permute(int[] nums) {
        List<List<Integer>> result = new ArrayList<>();
        extend(nums, new boolean[nums.length], new ArrayList<>(), result);
        return result;
    }

    private void extend(
            int[] nums, boolean[] used, List<Integer> path, List<List<Integer>> result) {
        if (path.size() == nums.length) result.add(new ArrayList<>(path));
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            path.add(nums[i]);
            extend(nums, used, path, result);
            path.remove(path.size() - 1);
            used[i] = false;
        }
    }
}
