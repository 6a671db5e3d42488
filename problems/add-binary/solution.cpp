class Solution {
public:
    // Adds column by column from the right, and reverses the bits at the end. O(m + n) time.
    string addBinary(string a, string b) {
        string bits;
        int i = a.size() - 1, j = b.size() - 1, carry = 0;
        while (i >= 0 || j >= 0 || carry > 0) {
            int sum = carry;
            if (i >= 0) sum += a[i--] - '0';
            if (j >= 0) sum += b[j--] - '0';
            bits.push_back('0' + sum % 2);
            carry = sum / 2;
        }
        reverse(bits.begin(), bits.end());
        return bits;
    }
};
