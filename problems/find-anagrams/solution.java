class Solution {
    // Slides a window as long as p over s, and keeps its letter counts. O(m + n) time.
    public List<Integer> findAnagrams(String s, String p) {
        int[] need = new int[26], window = new int[26];
        for (char letter : p.toCharArray()) need[letter - 'a']++;
        List<Integer> starts = new ArrayList<>();
        for (int right = 0; right < s.length(); right++) {
            window[s.charAt(right) - 'a']++;
            if (right >= p.length()) window[s.charAt(right - p.length()) - 'a']--;
            if (Arrays.equals(window, need)) starts.add(right + 1 - p.length());
        }
        return starts;
    }
}
