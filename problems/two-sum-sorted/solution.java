class Solution {
    // A sum too small rules out the left end, and one too large the right. O(n) time.
    public int[] twoSum(int[] numbers, int target) {
        int left = 0, right = numbers.length - 1;
        while (numbers[left] + numbers[right] != target) {
            if (numbers[left] + numbers[right] < target) left++;
            else right--;
        }
        return new int[] {left + 1, right + 1};
    }
}
