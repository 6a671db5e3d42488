class Solution {
    private static final String[] KEYS = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    // Backtracking: tries each letter of the next digit. O(n * 4^n) time.
    public List<String> letterCombinations(String digits) {
        List<String> result = new ArrayList<>();
        extend(digits, "", result);
        return result;
    }

    private void extend(String digits, String path, List<String> result) {
        if (path.length() == digits.length()) {
            result.add(path);
            return;
        }
        for (char letter : KEYS[digits.charAt(path.length()) - '0'].toCharArray()) {
            extend(digits, path + letter, result);
        }
    }
}
