// Look up each number's complement among the earlier numbers, and only then store it, so that
// nothing pairs with itself. O(n) time and space.
class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> indexOf = new HashMap<>();
        for (int i = 0; i < nums.length; i++) {
            Integer partner = indexOf.get(target - nums[i]);
            if (partner != null) return new int[] {partner, i};
            indexOf.put(nums[i], i);
        }
        return new int[0];
    }
}
