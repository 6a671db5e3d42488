class Solution {
    // Keeps a running sum. A bracket puts it and the sign on a stack, and starts afresh. O(n) time.
    public int calculate(String s) {
        Deque<Integer> stack = new ArrayDeque<>();
        int sum = 0, sign = 1, number = 0;
        for (char c : s.toCharArray()) {
            if (Character.isDigit(c)) {
                number = number * 10 + (c - '0');
            } else if (c == '+' || c == '-') {
                sum += sign * number;
                sign = c == '+' ? 1 : -1;
                number = 0;
            } else if (c == '(') {
                stack.push(sum);
                stack.push(sign);
                sum = 0;
                sign = 1;
            } else if (c == ')') {
                number = sum + sign * number;
                sign = stack.pop();
                sum = stack.pop();
            }
        }
        return sum + sign * number;
    }
}
