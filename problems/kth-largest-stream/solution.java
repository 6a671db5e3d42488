// A min-heap keeps the k largest numbers, so its top is the answer. O(log k) a number.
class KthLargest {
    private final int k;
    private final PriorityQueue<Integer> heap = new PriorityQueue<>();

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int num : nums) add(num);
    }

    public int add(int val) {
        heap.add(val);
        if (heap.size() > k) heap.remove();
        return heap.peek();
    }
}
