class Solution {
public:
    // Moves one digit at a time, and checks for room before each step. A tenth digit is at most 2,
    // so it fits after INT_MAX / 10 itself. O(d) time for d digits.
    int reverse(int x) {
        int reversed = 0;
        for (; x != 0; x /= 10) {
            if (reversed > INT_MAX / 10 || reversed < INT_MIN / 10) return 0;
            reversed = reversed * 10 + x % 10;
        }
        return reversed;
    }
};
