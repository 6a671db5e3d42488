class Solution {
    // Keeps the number of ways to each sum of the numbers so far. O(n * sum) time.
    public int findTargetSumWays(int[] nums, int target) {
        Map<Integer, Integer> ways = Map.of(0, 1);
        for (int num : nums) {
            Map<Integer, Integer> next = new HashMap<>();
            ways.forEach((sum, count) -> {
                next.merge(sum + num, count, Integer::sum);
                next.merge(sum - num, count, Integer::sum);
            });
            ways = next;
        }
        return ways.getOrDefault(target, 0);
    }
}
