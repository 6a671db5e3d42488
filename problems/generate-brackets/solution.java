class Solution {
    // Adds only brackets after which the string can still match. O(4^n / sqrt(n)) time.
    public List<String> generateParenthesis(int n) {
        List<String> result = new ArrayList<>();
        extend("", 0, 0, n, result);
        return result;
    }

    private void extend(String path, int opened, int closed, int n, List<String> result) {
        if (closed == n) result.add(path);
        if (opened < n) extend(path + '(', opened + 1, closed, n, result);
        if (closed < opened) extend(path + ')', opened, closed + 1, n, result);
    }
}
