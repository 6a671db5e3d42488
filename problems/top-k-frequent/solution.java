// Count each value, and put it in the bucket for its count. No count is above n, so the buckets
// rank the values without a sort. O(n) time and space.
class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int num : nums) counts.merge(num, 1, Integer::sum);
        List<List<Integer>> buckets = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) buckets.add(new ArrayList<>());
        counts.forEach((num, count) -> buckets.get(count).add(num));
        int[] top = new int[k];
        int size = 0;
        for (int count = nums.length; size < k; count--) {
            for (int num : buckets.get(count)) top[size++] = num;
        }
        return top;
    }
}
