// One breadth-first search serves both tasks. Cells leave the queue nearest first, so a distance is
// final when it is set. O(n m L) time for words of L letters, O(n m) space.
class Solution {
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int escapeLair(int task, String[][] codes, int row, int col, String card) {
        int rows = codes.length, cols = codes[0].length, reached = 0;
        int[][] distance = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        distance[row - 1][col - 1] = 1;
        queue.add(new int[] {row - 1, col - 1});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int r = cell[0], c = cell[1];
            reached++;
            if (!isSubsequence(codes[r][c], card)) continue;
            boolean isBorder = r == 0 || r == rows - 1 || c == 0 || c == cols - 1;
            if (task == 2 && isBorder) return distance[r][c];
            for (int[] direction : DIRECTIONS) {
                int nr = r + direction[0], nc = c + direction[1];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || distance[nr][nc] > 0) continue;
                distance[nr][nc] = distance[r][c] + 1;
                queue.add(new int[] {nr, nc});
            }
        }
        return reached;
    }

    private boolean isSubsequence(String code, String card) {
        int matched = 0;
        for (char letter : card.toCharArray()) {
            if (matched < code.length() && letter == code.charAt(matched)) matched++;
        }
        return matched == code.length();
    }
}
