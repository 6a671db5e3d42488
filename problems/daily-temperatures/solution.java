class Solution {
    // A monotonic stack of the days that still wait. A warmer day answers those on top. O(n) time.
    public int[] dailyTemperatures(int[] temperatures) {
        int[] waits = new int[temperatures.length];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int day = 0; day < temperatures.length; day++) {
            while (!stack.isEmpty() && temperatures[stack.peek()] < temperatures[day]) {
                int earlier = stack.pop();
                waits[earlier] = day - earlier;
            }
            stack.push(day);
        }
        return waits;
    }
}
