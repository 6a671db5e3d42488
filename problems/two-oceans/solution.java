// Search uphill from each ocean's coast, against the flow, and keep the cells that both searches
// reach. O(cells) time and space.
class Solution {
    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] pacific = new boolean[rows][cols], atlantic = new boolean[rows][cols];
        for (int row = 0; row < rows; row++) {
            dfs(heights, row, 0, 0, pacific);
            dfs(heights, row, cols - 1, 0, atlantic);
        }
        for (int col = 0; col < cols; col++) {
            dfs(heights, 0, col, 0, pacific);
            dfs(heights, rows - 1, col, 0, atlantic);
        }
        List<List<Integer>> both = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (pacific[row][col] && atlantic[row][col]) both.add(List.of(row, col));
            }
        }
        return both;
    }

    private void dfs(int[][] heights, int row, int col, int prevHeight, boolean[][] reached) {
        if (row < 0 || row >= heights.length || col < 0 || col >= heights[0].length) return;
        int height = heights[row][col];
        if (reached[row][col] || height < prevHeight) return;
        reached[row][col] = true;
        dfs(heights, row - 1, col, height, reached);
        dfs(heights, row + 1, col, height, reached);
        dfs(heights, row, col - 1, height, reached);
        dfs(heights, row, col + 1, height, reached);
    }
}
