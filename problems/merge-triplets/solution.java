class Solution {
    // Merges every triplet that is nowhere above the target, since it does no harm. O(n) time.
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int[] merged = new int[3];
        for (int[] triplet : triplets) {
            if (triplet[0] <= target[0] && triplet[1] <= target[1] && triplet[2] <= target[2]) {
                for (int i = 0; i < 3; i++) merged[i] = Math.max(merged[i], triplet[i]);
            }
        }
        return Arrays.equals(merged, target);
    }
}
