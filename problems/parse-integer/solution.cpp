class Solution {
public:
    // Reads the spaces, the sign and the digits in turn, and stops before an overflow. O(n) time.
    int myAtoi(string s) {
        int n = s.size(), i = 0;
        while (i < n && s[i] == ' ') i++;
        bool negative = i < n && s[i] == '-';
        if (i < n && (s[i] == '-' || s[i] == '+')) i++;
        int value = 0;
        for (; i < n && isdigit(s[i]); i++) {
            int digit = s[i] - '0';
            if (value > (INT_MAX - digit) / 10) return negative ? INT_MIN : INT_MAX;
            value = value * 10 + digit;
        }
        return negative ? -value : value;
    }
};
