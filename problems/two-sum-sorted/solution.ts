/** Two pointers: a sum too small rules out the left end, and one too large the right. O(n) time. */
export function twoSum(numbers: number[], target: number): number[] {
  let left = 0, right = numbers.length - 1;
  while (numbers[left] + numbers[right] !== target) {
    if (numbers[left] + numbers[right] < target) left++;
    else right--;
  }
  return [left + 1, right + 1];
}
