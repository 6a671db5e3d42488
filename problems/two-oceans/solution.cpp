// Search uphill from each ocean's coast, against the flow, and keep the cells that both searches
// reach. O(cells) time and space.
class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<bool>> pacific(rows, vector<bool>(cols)), atlantic = pacific;
        for (int row = 0; row < rows; row++) {
            dfs(heights, row, 0, 0, pacific);
            dfs(heights, row, cols - 1, 0, atlantic);
        }
        for (int col = 0; col < cols; col++) {
            dfs(heights, 0, col, 0, pacific);
            dfs(heights, rows - 1, col, 0, atlantic);
        }
        vector<vector<int>> both;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (pacific[row][col] && atlantic[row][col]) both.push_back({row, col});
            }
        }
        return both;
    }

private:
    void dfs(vector<vector<int>>& heights, int row, int col, int prevHeight,
             vector<vector<bool>>& reached) {
        if (row < 0 || row >= ssize(heights) || col < 0 || col >= ssize(heights[0])) return;
        int height = heights[row][col];
        if (reached[row][col] || height < prevHeight) return;
        reached[row][col] = true;
        dfs(heights, row - 1, col, height, reached);
        dfs(heights, row + 1, col, height, reached);
        dfs(heights, row, col - 1, height, reached);
        dfs(heights, row, col + 1, height, reached);
    }
};
