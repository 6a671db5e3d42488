// Breadth-first search from all the gates at once, so a room is first reached from its nearest
// one. O(cells) time and space.
class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        const int directions[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int rows = rooms.size(), cols = rooms[0].size();
        queue<pair<int, int>> frontier;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (rooms[r][c] == 0) frontier.emplace(r, c);
            }
        }
        for (; !frontier.empty(); frontier.pop()) {
            auto [row, col] = frontier.front();
            for (auto [dr, dc] : directions) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols || rooms[r][c] != INT_MAX) continue;
                rooms[r][c] = rooms[row][col] + 1;
                frontier.emplace(r, c);
            }
        }
    }
};
