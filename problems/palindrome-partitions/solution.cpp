class Solution {
public:
    // Backtracking: cuts off each prefix that is a palindrome. O(n * 2^n) time.
    vector<vector<string>> partition(string s) {
        vector<vector<string>> result;
        vector<string> path;
        extend(s, 0, path, result);
        return result;
    }

private:
    void extend(const string& s, size_t start, vector<string>& path,
                vector<vector<string>>& result) {
        if (start == s.size()) result.push_back(path);
        for (size_t end = start + 1; end <= s.size(); end++) {
            string piece = s.substr(start, end - start);
            if (!equal(piece.begin(), piece.end(), piece.rbegin())) continue;
            path.push_back(piece);
            extend(s, end, path, result);
            path.pop_back();
        }
    }
};
