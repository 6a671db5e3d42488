// One breadth-first search serves both tasks. Cells leave the queue nearest first, so a distance is
// final when it is set. O(n m L) time for words of L letters, O(n m) space.
class Solution {
public:
    int escapeLair(int task, vector<vector<string>>& codes, int row, int col, string card) {
        const int directions[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int rows = codes.size(), cols = codes[0].size(), reached = 0;
        vector<vector<int>> distance(rows, vector<int>(cols));
        queue<pair<int, int>> pending;
        distance[row - 1][col - 1] = 1;
        pending.emplace(row - 1, col - 1);
        while (!pending.empty()) {
            auto [r, c] = pending.front();
            pending.pop();
            reached++;
            if (!isSubsequence(codes[r][c], card)) continue;
            bool isBorder = r == 0 || r == rows - 1 || c == 0 || c == cols - 1;
            if (task == 2 && isBorder) return distance[r][c];
            for (auto [dr, dc] : directions) {
                int nr = r + dr, nc = c + dc;
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || distance[nr][nc] > 0) continue;
                distance[nr][nc] = distance[r][c] + 1;
                pending.emplace(nr, nc);
            }
        }
        return reached;
    }

private:
    bool isSubsequence(const string& code, const string& card) {
        size_t matched = 0;
        for (char letter : card) {
            if (matched < code.size() && letter == code[matched]) matched++;
        }
        return matched == code.size();
    }
};
