// Depth-first search from the start, through cells of the old colour. The new colour marks a cell
// as visited, so it must differ from the old. O(cells) time and space.
class Solution {
    public int[][] floodFill(int[][] image, int sr, int sc, int color) {
        if (image[sr][sc] != color) dfs(image, sr, sc, image[sr][sc], color);
        return image;
    }

    private void dfs(int[][] image, int row, int col, int old, int color) {
        if (row < 0 || row >= image.length || col < 0 || col >= image[0].length) return;
        if (image[row][col] != old) return;
        image[row][col] = color;
        dfs(image, row - 1, col, old, color);
        dfs(image, row + 1, col, old, color);
        dfs(image, row, col - 1, old, color);
        dfs(image, row, col + 1, old, color);
    }
}
