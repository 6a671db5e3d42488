// Dijkstra's algorithm, where a path costs its largest step. Extending a path never makes it
// cheaper, so the first path popped for a cell is its best. O(n log n) time for n cells, O(n)
// space.
class Solution {
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Path(int effort, int row, int col) {}

    public int minimumEffortPath(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] settled = new boolean[rows][cols];
        Queue<Path> heap = new PriorityQueue<>(Comparator.comparingInt(Path::effort));
        heap.add(new Path(0, 0, 0));
        while (true) {
            Path path = heap.remove();
            int row = path.row(), col = path.col();
            if (row == rows - 1 && col == cols - 1) return path.effort();
            if (settled[row][col]) continue;
            settled[row][col] = true;
            for (int[] direction : DIRECTIONS) {
                int r = row + direction[0], c = col + direction[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || settled[r][c]) continue;
                int step = Math.abs(heights[r][c] - heights[row][col]);
                heap.add(new Path(Math.max(path.effort(), step), r, c));
            }
        }
    }
}
