class Solution {
    // The lowest card that is left must start a run. O(n log n) time.
    public boolean isNStraightHand(int[] hand, int groupSize) {
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        for (int card : hand) counts.merge(card, 1, Integer::sum);
        while (!counts.isEmpty()) {
            int first = counts.firstKey();
            for (int card = first; card < first + groupSize; card++) {
                if (!counts.containsKey(card)) return false;
                if (counts.merge(card, -1, Integer::sum) == 0) counts.remove(card);
            }
        }
        return true;
    }
}
