// The opposite corner fixes the other two, whose copies are looked up. O(n) for count.
class DetectSquares {
    private record Point(int x, int y) {}

    private final Map<Point, Integer> copies = new HashMap<>();

    public void add(int[] point) {
        copies.merge(new Point(point[0], point[1]), 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1], squares = 0;
        for (Point other : copies.keySet()) {
            if (other.x() == x || Math.abs(other.x() - x) != Math.abs(other.y() - y)) continue;
            squares += copies.get(other)
                * copies.getOrDefault(new Point(other.x(), y), 0)
                * copies.getOrDefault(new Point(x, other.y()), 0);
        }
        return squares;
    }
}
