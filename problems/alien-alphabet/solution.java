// Two neighbouring words give at most one edge, at their first difference. Kahn's algorithm then
// sorts the letters, and leaves out those in a cycle. O(total length) time.
class Solution {
    public String alienOrder(String[] words) {
        Map<Character, List<Character>> graph = new HashMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) graph.putIfAbsent(letter, new ArrayList<>());
        }
        int[] indegree = new int[26];
        for (int i = 1; i < words.length; i++) {
            String first = words[i - 1], second = words[i];
            if (second.startsWith(first)) continue;
            if (first.startsWith(second)) return "";
            int j = 0;
            while (first.charAt(j) == second.charAt(j)) j++;
            graph.get(first.charAt(j)).add(second.charAt(j));
            indegree[second.charAt(j) - 'a']++;
        }

        Queue<Character> queue = new ArrayDeque<>();
        for (char letter : graph.keySet()) {
            if (indegree[letter - 'a'] == 0) queue.add(letter);
        }
        StringBuilder order = new StringBuilder();
        while (!queue.isEmpty()) {
            char letter = queue.remove();
            order.append(letter);
            for (char next : graph.get(letter)) {
                if (--indegree[next - 'a'] == 0) queue.add(next);
            }
        }
        return order.length() == graph.size() ? order.toString() : "";
    }
}
