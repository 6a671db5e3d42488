// Read the bits from the lowest, and push each on to the low end of the result, so that the first
// ends up highest. Always 32 steps, since leading zeros move too.
class Solution {
public:
    int reverseBits(int n) {
        int result = 0;
        for (int i = 0; i < 32; i++) result = (result << 1) | ((n >> i) & 1);
        return result;
    }
};
