class Solution {
public:
    // Squares x for each bit of n, and multiplies in the squares whose bit is set. O(log |n|) time.
    double myPow(double x, int n) {
        double result = 1;
        for (long long rest = llabs(n); rest > 0; rest /= 2) {  // -INT_MIN fits no int.
            if (rest % 2 == 1) result *= x;
            x *= x;
        }
        return n < 0 ? 1 / result : result;
    }
};
