// Always run the ready letter with the most tasks left. Letters that must wait stand in a queue,
// and idle time is skipped. With at most 26 letters, that is O(m) time and O(1) space.
class Solution {
    private record Waiting(int left, int readyAt) {}

    public int leastInterval(char[] tasks, int n) {
        Map<Character, Integer> counts = new HashMap<>();
        for (char task : tasks) counts.merge(task, 1, Integer::sum);
        PriorityQueue<Integer> ready = new PriorityQueue<>(Comparator.reverseOrder());
        ready.addAll(counts.values());
        Queue<Waiting> waiting = new ArrayDeque<>();
        int time = 0;
        while (!ready.isEmpty() || !waiting.isEmpty()) {
            if (ready.isEmpty()) time = waiting.peek().readyAt();
            if (!waiting.isEmpty() && waiting.peek().readyAt() == time) {
                ready.add(waiting.remove().left());
            }
            int left = ready.remove() - 1;
            time++;
            if (left > 0) waiting.add(new Waiting(left, time + n));
        }
        return time;
    }
}
