// Each palindrome has one centre, and each step outwards from a centre finds one more. O(n²) time,
// O(1) space.
class Solution {
public:
    int countSubstrings(string s) {
        int count = 0;
        for (int centre = 0; centre < ssize(s); centre++) {
            count += expand(s, centre, centre) + expand(s, centre, centre + 1);
        }
        return count;
    }

private:
    int expand(const string& s, int left, int right) {
        int count = 0;
        while (left >= 0 && right < ssize(s) && s[left--] == s[right++]) count++;
        return count;
    }
};
