class Solution {
public:
    // A sum too small rules out the left end, and one too large the right. O(n) time.
    vector<int> twoSum(vector<int>& numbers, int target) {
        int left = 0, right = numbers.size() - 1;
        while (numbers[left] + numbers[right] != target) {
            if (numbers[left] + numbers[right] < target) left++;
            else right--;
        }
        return {left + 1, right + 1};
    }
};
