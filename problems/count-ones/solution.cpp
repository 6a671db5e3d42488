// `x & (x - 1)` clears the lowest set bit of x, so count how often that can be done. One step for
// each set bit, O(1) space.
class Solution {
public:
    int hammingWeight(int n) {
        int ones = 0;
        for (; n != 0; n &= n - 1) ones++;
        return ones;
    }
};
