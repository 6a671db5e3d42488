class Solution {
    // Reads the spaces, the sign and the digits in turn, and stops before an overflow. O(n) time.
    public int myAtoi(String s) {
        int n = s.length(), i = 0;
        while (i < n && s.charAt(i) == ' ') i++;
        boolean negative = s.startsWith("-", i);
        if (negative || s.startsWith("+", i)) i++;
        int value = 0;
        for (; i < n && Character.isDigit(s.charAt(i)); i++) {
            int digit = s.charAt(i) - '0';
            if (value > (Integer.MAX_VALUE - digit) / 10) {
                return negative ? Integer.MIN_VALUE : Integer.MAX_VALUE;
            }
            value = value * 10 + digit;
        }
        return negative ? -value : value;
    }
}
