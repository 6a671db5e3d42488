// Breadth-first search from all the rotten cells at once. The queue is in order of time, so each
// cell is first reached by its quickest way. O(cells) time and space.
class Solution {
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, cols = grid[0].length, fresh = 0, minutes = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1) fresh++;
                if (grid[row][col] == 2) queue.add(new int[] {row, col});
            }
        }
        for (; fresh > 0 && !queue.isEmpty(); minutes++) {
            for (int width = queue.size(); width > 0; width--) {
                int[] cell = queue.remove();
                for (int[] direction : DIRECTIONS) {
                    int r = cell[0] + direction[0], c = cell[1] + direction[1];
                    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return fresh == 0 ? minutes : -1;
    }
}
