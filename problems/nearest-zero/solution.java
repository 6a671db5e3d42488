// Breadth-first search from all the zeros at once, so a cell is first reached from its nearest
// one. O(cells) time and space.
class Solution {
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] updateMatrix(int[][] mat) {
        int rows = mat.length, cols = mat[0].length;
        int[][] distances = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (mat[r][c] == 0) queue.add(new int[] {r, c});
                else distances[r][c] = -1;
            }
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] direction : DIRECTIONS) {
                int r = cell[0] + direction[0], c = cell[1] + direction[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || distances[r][c] != -1) continue;
                distances[r][c] = distances[cell[0]][cell[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return distances;
    }
}
