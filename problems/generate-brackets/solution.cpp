class Solution {
public:
    // Adds only brackets after which the string can still match. O(4^n / sqrt(n)) time.
    vector<string> generateParenthesis(int n) {
        vector<string> result;
        extend("", 0, 0, n, result);
        return result;
    }

private:
    void extend(const string& path, int opened, int closed, int n, vector<string>& result) {
        if (closed == n) result.push_back(path);
        if (opened < n) extend(path + '(', opened + 1, closed, n, result);
        if (closed < opened) extend(path + ')', opened, closed + 1, n, result);
    }
};
