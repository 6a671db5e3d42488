class Solution {
    // Backtracking in sorted order, which tries each value once at each place. O(n * 2^n) time.
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> result = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), result);
        return result;
    }

    private void extend(int[] nums, int start, List<Integer> path, List<List<Integer>> result) {
        result.add(new ArrayList<>(path));
        for (int i = start; i < nums.length; i++) {
            if (i > start && nums[i] == nums[i - 1]) continue;
            path.add(nums[i]);
            extend(nums, i + 1, path, result);
            path.remove(path.size() - 1);
        }
    }
}
