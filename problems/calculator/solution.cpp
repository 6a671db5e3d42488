class Solution {
public:
    // Keeps a running sum. A bracket puts it and the sign on a stack, and starts afresh. O(n) time.
    int calculate(string s) {
        stack<pair<long long, int>> outer;
        long long sum = 0, number = 0;
        int sign = 1;
        for (char c : s) {
            if (isdigit(c)) {
                number = number * 10 + (c - '0');
            } else if (c == '+' || c == '-') {
                sum += sign * number;
                sign = c == '+' ? 1 : -1;
                number = 0;
            } else if (c == '(') {
                outer.emplace(sum, sign);
                sum = 0;
                sign = 1;
            } else if (c == ')') {
                number = sum + sign * number;
                tie(sum, sign) = outer.top();
                outer.pop();
            }
        }
        return sum + sign * number;
    }
};
