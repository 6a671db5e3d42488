// Breadth-first search from all the zeros at once, so a cell is first reached from its nearest
// one. O(cells) time and space.
class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        const int directions[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int rows = mat.size(), cols = mat[0].size();
        vector<vector<int>> distances(rows, vector<int>(cols, -1));
        queue<pair<int, int>> frontier;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (mat[r][c] != 0) continue;
                distances[r][c] = 0;
                frontier.emplace(r, c);
            }
        }
        for (; !frontier.empty(); frontier.pop()) {
            auto [row, col] = frontier.front();
            for (auto [dr, dc] : directions) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols || distances[r][c] != -1) continue;
                distances[r][c] = distances[row][col] + 1;
                frontier.emplace(r, c);
            }
        }
        return distances;
    }
};
