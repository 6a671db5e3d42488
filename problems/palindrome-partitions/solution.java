class Solution {
    // Backtracking: cuts off each prefix that is a palindrome. O(n * 2^n) time.
    public List<List<String>> partition(String s) {
        List<List<String>> result = new ArrayList<>();
        extend(s, 0, new ArrayList<>(), result);
        return result;
    }

    private void extend(String s, int start, List<String> path, List<List<String>> result) {
        if (start == s.length()) result.add(new ArrayList<>(path));
        for (int end = start; end < s.length(); end++) {
            if (!isPalindrome(s, start, end)) continue;
            path.add(s.substring(start, end + 1));
            extend(s, end + 1, path, result);
            path.remove(path.size() - 1);
        }
    }

    private boolean isPalindrome(String s, int left, int right) {
        while (left < right) {
            if (s.charAt(left++) != s.charAt(right--)) return false;
        }
        return true;
    }
}
