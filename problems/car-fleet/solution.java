class Solution {
    // From the front, a car leads a new fleet if it arrives after the fleet ahead. O(n log n) time.
    public int carFleet(int target, int[] position, int[] speed) {
        Integer[] order = new Integer[position.length];
        Arrays.setAll(order, i -> i);
        Arrays.sort(order, (a, b) -> Integer.compare(position[b], position[a]));
        int fleets = 0;
        double latest = 0;
        for (int car : order) {
            double time = (double) (target - position[car]) / speed[car];
            if (time > latest) {
                fleets++;
                latest = time;
            }
        }
        return fleets;
    }
}
