// Hierholzer's algorithm: take the first unused ticket each time, and put an airport at the front
// of the journey once it has none left. O(n log n) time, O(n) space.
class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, Queue<String>> destinations = new HashMap<>();
        for (List<String> ticket : tickets) {
            destinations.computeIfAbsent(ticket.get(0), from -> new PriorityQueue<>())
                    .add(ticket.get(1));
        }
        LinkedList<String> route = new LinkedList<>();
        visit("JFK", destinations, route);
        return route;
    }

    private void visit(
            String airport, Map<String, Queue<String>> destinations, Deque<String> route) {
        Queue<String> unused = destinations.get(airport);
        while (unused != null && !unused.isEmpty()) visit(unused.remove(), destinations, route);
        route.addFirst(airport);
    }
}
