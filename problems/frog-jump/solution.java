// Dynamic programming over pairs of a stone and the jump that landed on it. Jumps go forwards, so a
// stone's set of speeds is complete before it is read. O(n²) time and space.
class Solution {
    public boolean canCross(int[] stones) {
        Map<Integer, Set<Integer>> speeds = new HashMap<>();
        for (int position : stones) speeds.put(position, new HashSet<>());
        speeds.get(0).add(0);
        for (int position : stones) {
            for (int speed : speeds.get(position)) {
                for (int jump = Math.max(1, speed - 1); jump <= speed + 1; jump++) {
                    Set<Integer> landing = speeds.get(position + jump);
                    if (landing != null) landing.add(jump);
                }
            }
        }
        return !speeds.get(stones[stones.length - 1]).isEmpty();
    }
}
