// Count upwards only from a value whose predecessor is not in the set, so that each run is walked
// once. O(n) time and space.
class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> values = new HashSet<>();
        for (int num : nums) values.add(num);
        int longest = 0;
        for (int start : values) {
            if (values.contains(start - 1)) continue;
            int length = 1;
            while (values.contains(start + length)) length++;
            longest = Math.max(longest, length);
        }
        return longest;
    }
}
