// Dijkstra's algorithm, where a path costs its highest cell. O(n² log n) time, O(n²) space.
class Solution {
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Cell(int level, int row, int col) {}

    public int swimInWater(int[][] grid) {
        int n = grid.length;
        boolean[][] seen = new boolean[n][n];
        PriorityQueue<Cell> heap = new PriorityQueue<>(Comparator.comparingInt(Cell::level));
        heap.add(new Cell(grid[0][0], 0, 0));
        seen[0][0] = true;
        while (true) {
            Cell cell = heap.remove();
            if (cell.row() == n - 1 && cell.col() == n - 1) return cell.level();
            for (int[] direction : DIRECTIONS) {
                int r = cell.row() + direction[0], c = cell.col() + direction[1];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                seen[r][c] = true;
                heap.add(new Cell(Math.max(cell.level(), grid[r][c]), r, c));
            }
        }
    }
}
