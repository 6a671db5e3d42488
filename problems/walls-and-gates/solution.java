// Breadth-first search from all the gates at once, so a room is first reached from its nearest
// one. O(cells) time and space.
class Solution {
    private static final int EMPTY = Integer.MAX_VALUE;
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length, cols = rooms[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (rooms[r][c] == 0) queue.add(new int[] {r, c});
            }
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] direction : DIRECTIONS) {
                int r = cell[0] + direction[0], c = cell[1] + direction[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || rooms[r][c] != EMPTY) continue;
                rooms[r][c] = rooms[cell[0]][cell[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
    }
}
