// Breadth-first search over the words. Trying every letter at every position finds the neighbours,
// and a word leaves the set when it is reached. O(n × L²) time.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unvisited = new HashSet<>(wordList);
        unvisited.remove(beginWord);
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int width = queue.size(); width > 0; width--) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[i] = letter;
                        String next = new String(letters);
                        if (unvisited.remove(next)) queue.add(next);
                    }
                }
            }
        }
        return 0;
    }
}
