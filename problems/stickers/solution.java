// `dp[mask]` is the fewest stickers that fill those positions of the target. A sticker only sets
// bits, so rising order finishes a mask before it is read. Some sticker must give the first missing
// letter, so no other is tried. O(2^t × n × w) time, for t letters and n stickers of w.
class Solution {
    public int minStickers(String[] stickers, String target) {
        int[] positions = new int[26];
        for (int i = 0; i < target.length(); i++) positions[target.charAt(i) - 'a'] |= 1 << i;
        int full = (1 << target.length()) - 1;
        int[] dp = new int[full + 1];
        Arrays.fill(dp, Integer.MAX_VALUE);
        dp[0] = 0;
        for (int mask = 0; mask < full; mask++) {
            if (dp[mask] == Integer.MAX_VALUE) continue;
            char firstMissing = target.charAt(Integer.numberOfTrailingZeros(~mask));
            for (String sticker : stickers) {
                if (sticker.indexOf(firstMissing) < 0) continue;
                int filled = mask;
                for (char letter : sticker.toCharArray()) {
                    filled |= Integer.lowestOneBit(positions[letter - 'a'] & ~filled);
                }
                dp[filled] = Math.min(dp[filled], dp[mask] + 1);
            }
        }
        return dp[full] == Integer.MAX_VALUE ? -1 : dp[full];
    }
}
