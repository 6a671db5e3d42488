class Solution {
public:
    // Backtracking: tries each letter of the next digit. O(n * 4^n) time.
    vector<string> letterCombinations(string digits) {
        vector<string> result;
        extend(digits, "", result);
        return result;
    }

private:
    const vector<string> keys = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    void extend(const string& digits, const string& path, vector<string>& result) {
        if (path.size() == digits.size()) {
            result.push_back(path);
            return;
        }
        for (char letter : keys[digits[path.size()] - '0']) extend(digits, path + letter, result);
    }
};
