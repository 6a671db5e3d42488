// Prim's algorithm: each point outside the tree keeps its distance to it, and the nearest joins
// next. Every pair is an edge, so a scan beats a heap. O(n²) time, O(n) space.
class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length, total = 0, latest = 0;
        int[] distance = new int[n];
        Arrays.fill(distance, Integer.MAX_VALUE);
        boolean[] inTree = new boolean[n];
        for (int links = 1; links < n; links++) {
            inTree[latest] = true;
            int x = points[latest][0], y = points[latest][1], nearest = -1;
            for (int i = 0; i < n; i++) {
                if (inTree[i]) continue;
                int link = Math.abs(points[i][0] - x) + Math.abs(points[i][1] - y);
                distance[i] = Math.min(distance[i], link);
                if (nearest == -1 || distance[i] < distance[nearest]) nearest = i;
            }
            total += distance[nearest];
            latest = nearest;
        }
        return total;
    }
}
