// The bracket that opened last must close first. A stack holds the closing bracket that each open
// one needs, with the innermost on top. O(n) time and space.
class Solution {
public:
    bool isValid(string s) {
        stack<char> expected;
        for (char c : s) {
            if (c == '(') expected.push(')');
            else if (c == '[') expected.push(']');
            else if (c == '{') expected.push('}');
            else if (expected.empty() || expected.top() != c) return false;
            else expected.pop();
        }
        return expected.empty();
    }
};
