// XOR adds each column without its carry, and AND finds the carries, which belong one place to the
// left. Repeat until there are none: at most 32 steps.
class Solution {
public:
    int getSum(int a, int b) {
        unsigned sum = a, carry = b;
        while (carry != 0) {
            unsigned next = (sum & carry) << 1;
            sum ^= carry;
            carry = next;
        }
        return sum;
    }
};
