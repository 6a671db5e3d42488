// A monotonic deque holds the window's indices that no later value has matched, so their values
// fall and the front is the maximum. Each index enters and leaves once. O(n) time.
class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        Deque<Integer> window = new ArrayDeque<>();
        int[] maxima = new int[nums.length - k + 1];
        for (int right = 0; right < nums.length; right++) {
            while (!window.isEmpty() && nums[window.peekLast()] <= nums[right]) window.pollLast();
            window.addLast(right);
            if (window.peekFirst() == right - k) window.pollFirst();
            if (right >= k - 1) maxima[right - k + 1] = nums[window.peekFirst()];
        }
        return maxima;
    }
}
