class Solution {
    // Squares x for each bit of n, and multiplies in the squares whose bit is set. O(log |n|) time.
    public double myPow(double x, int n) {
        double result = 1;
        for (long rest = Math.abs((long) n); rest > 0; rest /= 2) { // -MIN_VALUE fits no int.
            if (rest % 2 == 1) result *= x;
            x *= x;
        }
        return n < 0 ? 1 / result : result;
    }
}
