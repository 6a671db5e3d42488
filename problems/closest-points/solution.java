// A max-heap keeps the k closest so far, and drops its furthest. O(n log k) time, O(k) space.
class Solution {
    public int[][] kClosest(int[][] points, int k) {
        Comparator<int[]> byDistance = Comparator.comparingInt(p -> p[0] * p[0] + p[1] * p[1]);
        PriorityQueue<int[]> heap = new PriorityQueue<>(byDistance.reversed());
        for (int[] point : points) {
            heap.add(point);
            if (heap.size() > k) heap.remove();
        }
        return heap.toArray(new int[0][]);
    }
}
