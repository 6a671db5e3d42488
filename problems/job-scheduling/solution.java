class Solution {
    // In order of ends, skips each job or adds it to the best before its start. O(n log n) time.
    public int jobScheduling(int[] startTime, int[] endTime, int[] profit) {
        Integer[] order = new Integer[profit.length];
        Arrays.setAll(order, i -> i);
        Arrays.sort(order, Comparator.comparingInt(i -> endTime[i]));
        TreeMap<Integer, Integer> bestBy = new TreeMap<>(Map.of(0, 0));
        int best = 0;
        for (int i : order) {
            best = Math.max(best, bestBy.floorEntry(startTime[i]).getValue() + profit[i]);
            bestBy.put(endTime[i], best);
        }
        return best;
    }
}
