// Two pointers slide a range over the sorted altitudes. If a breadth-first search within it reaches
// every stop, the floor rises, and otherwise the ceiling does. O(C²) time for C cells.
class Solution {
    public int minFatigue(String[] village, int[][] altitudes) {
        List<int[]> stops = new ArrayList<>();
        for (int row = 0; row < village.length; row++) {
            for (int col = 0; col < village.length; col++) {
                if (village[row].charAt(col) != '.') stops.add(new int[] {row, col});
            }
        }
        int[] levels =
            Arrays.stream(altitudes).flatMapToInt(Arrays::stream).distinct().sorted().toArray();
        int best = Integer.MAX_VALUE, low = 0, high = 0;
        while (low <= high && high < levels.length) {
            if (connects(altitudes, stops, levels[low], levels[high])) {
                best = Math.min(best, levels[high] - levels[low]);
                low++;
            } else {
                high++;
            }
        }
        return best;
    }

    private boolean connects(int[][] altitudes, List<int[]> stops, int floor, int ceiling) {
        for (int[] stop : stops) {
            int altitude = altitudes[stop[0]][stop[1]];
            if (altitude < floor || altitude > ceiling) return false;
        }
        int n = altitudes.length;
        boolean[][] seen = new boolean[n][n];
        Queue<int[]> queue = new ArrayDeque<>();
        int[] start = stops.get(0);
        seen[start[0]][start[1]] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int r = Math.max(cell[0] - 1, 0); r <= Math.min(cell[0] + 1, n - 1); r++) {
                for (int c = Math.max(cell[1] - 1, 0); c <= Math.min(cell[1] + 1, n - 1); c++) {
                    if (seen[r][c] || altitudes[r][c] < floor || altitudes[r][c] > ceiling)
                        continue;
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return stops.stream().allMatch(stop -> seen[stop[0]][stop[1]]);
    }
}
