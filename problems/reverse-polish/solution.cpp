class Solution {
public:
    // Values wait on a stack, and an operator replaces the top two with its result. O(n) time.
    int evalRPN(vector<string>& tokens) {
        stack<int> values;
        for (const string& token : tokens) {
            if (isdigit(token.back())) {
                values.push(stoi(token));
                continue;
            }
            int right = values.top();
            values.pop();
            if (token == "+") values.top() += right;
            else if (token == "-") values.top() -= right;
            else if (token == "*") values.top() *= right;
            else values.top() /= right;
        }
        return values.top();
    }
};
