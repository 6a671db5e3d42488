class Solution {
    // Adds column by column from the right, and reverses the bits at the end. O(m + n) time.
    public String addBinary(String a, String b) {
        StringBuilder bits = new StringBuilder();
        int i = a.length() - 1, j = b.length() - 1, carry = 0;
        while (i >= 0 || j >= 0 || carry > 0) {
            int sum = carry;
            if (i >= 0) sum += a.charAt(i--) - '0';
            if (j >= 0) sum += b.charAt(j--) - '0';
            bits.append(sum % 2);
            carry = sum / 2;
        }
        return bits.reverse().toString();
    }
}
