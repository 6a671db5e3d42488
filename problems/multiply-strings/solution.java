class Solution {
    // Long multiplication: digits i and j land at i + j + 1, and carry left. O(m*n) time.
    public String multiply(String num1, String num2) {
        int[] digits = new int[num1.length() + num2.length()];
        for (int i = num1.length() - 1; i >= 0; i--) {
            for (int j = num2.length() - 1; j >= 0; j--) {
                int sum = (num1.charAt(i) - '0') * (num2.charAt(j) - '0') + digits[i + j + 1];
                digits[i + j + 1] = sum % 10;
                digits[i + j] += sum / 10;
            }
        }
        StringBuilder product = new StringBuilder();
        for (int digit : digits) {
            if (digit > 0 || product.length() > 0) product.append(digit);
        }
        return product.length() == 0 ? "0" : product.toString();
    }
}
