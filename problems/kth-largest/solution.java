// A min-heap keeps the k largest so far, so its top is the answer. O(n log k) time, O(k) space.
class Solution {
    public int findKthLargest(int[] nums, int k) {
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int num : nums) {
            heap.add(num);
            if (heap.size() > k) heap.remove();
        }
        return heap.peek();
    }
}
