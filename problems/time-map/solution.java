// A key's entries arrive in order of time, so get can binary search them. O(log n) a call.
class TimeMap {
    private record Entry(int timestamp, String value) {}

    private final Map<String, List<Entry>> history = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        history.computeIfAbsent(key, k -> new ArrayList<>()).add(new Entry(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Entry> entries = history.getOrDefault(key, List.of());
        int low = 0, high = entries.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (entries.get(middle).timestamp() <= timestamp) low = middle + 1;
            else high = middle;
        }
        return low == 0 ? "" : entries.get(low - 1).value();
    }
}
