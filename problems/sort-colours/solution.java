class Solution {
    // Zeros lie before low, ones from there to before i, and twos after high. O(n) time.
    public void sortColors(int[] nums) {
        int low = 0, i = 0, high = nums.length - 1;
        while (i <= high) {
            if (nums[i] == 0) swap(nums, low++, i++);
            else if (nums[i] == 2) swap(nums, high--, i);
            else i++;
        }
    }

    private void swap(int[] nums, int a, int b) {
        int kept = nums[a];
        nums[a] = nums[b];
        nums[b] = kept;
    }
}
