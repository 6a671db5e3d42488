// A higher speed never takes longer, so binary search for the first speed that is in time. The
// answer stays between `low` and `high`. O(n log m) time for a largest pile m, O(1) space.
class Solution {
    public int minEatingSpeed(int[] piles, int h) {
        int low = 1, high = Arrays.stream(piles).max().getAsInt();
        while (low < high) {
            int speed = low + (high - low) / 2;
            long hours = 0;
            for (int pile : piles) hours += (pile + speed - 1) / speed;
            if (hours <= h) high = speed;
            else low = speed + 1;
        }
        return low;
    }
}
