// A max-heap gives the two heaviest stones in each round. O(n log n) time, O(n) space.
class Solution {
    public int lastStoneWeight(int[] stones) {
        PriorityQueue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
        for (int stone : stones) heap.add(stone);
        while (heap.size() > 1) {
            int rest = heap.remove() - heap.remove();
            if (rest > 0) heap.add(rest);
        }
        return heap.isEmpty() ? 0 : heap.peek();
    }
}
