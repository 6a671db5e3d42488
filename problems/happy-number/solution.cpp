class Solution {
public:
    // The numbers soon stay small, so one must repeat. It is 1 only if n is happy. O(log n) time.
    bool isHappy(int n) {
        unordered_set<int> seen;
        while (seen.insert(n).second) n = next(n);
        return n == 1;
    }

private:
    int next(int n) {
        int sum = 0;
        for (; n > 0; n /= 10) sum += (n % 10) * (n % 10);
        return sum;
    }
};
