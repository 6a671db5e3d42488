class Solution {
    // Slides a window as long as s1 over s2, and keeps its letter counts. O(m + n) time.
    public boolean checkInclusion(String s1, String s2) {
        int[] need = new int[26], window = new int[26];
        for (char letter : s1.toCharArray()) need[letter - 'a']++;
        for (int right = 0; right < s2.length(); right++) {
            window[s2.charAt(right) - 'a']++;
            if (right >= s1.length()) window[s2.charAt(right - s1.length()) - 'a']--;
            if (Arrays.equals(window, need)) return true;
        }
        return false;
    }
}
