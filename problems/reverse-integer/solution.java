class Solution {
    // Moves one digit at a time, and checks for room before each step. A tenth digit is at most 2,
    // so it fits after MAX_VALUE / 10 itself. O(d) time for d digits.
    public int reverse(int x) {
        int reversed = 0;
        for (; x != 0; x /= 10) {
            if (reversed > Integer.MAX_VALUE / 10 || reversed < Integer.MIN_VALUE / 10) return 0;
            reversed = reversed * 10 + x % 10;
        }
        return reversed;
    }
}
