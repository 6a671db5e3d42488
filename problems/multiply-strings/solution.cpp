class Solution {
public:
    // Long multiplication: digits i and j land at i + j + 1, and carry left. O(m*n) time.
    string multiply(string num1, string num2) {
        int m = num1.size(), n = num2.size();
        vector<int> digits(m + n);
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int sum = (num1[i] - '0') * (num2[j] - '0') + digits[i + j + 1];
                digits[i + j + 1] = sum % 10;
                digits[i + j] += sum / 10;
            }
        }
        string product;
        for (int digit : digits) {
            if (digit > 0 || !product.empty()) product.push_back('0' + digit);
        }
        return product.empty() ? "0" : product;
    }
};
