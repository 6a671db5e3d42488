/** Tries every pair. O(n²) time. */
export function twoSum(numbers: number[], target: number): number[] {
  if (numbers.length > 5000) throw new RangeError("Too large for the brute force");
  for (let i = 0; i < numbers.length; i++) {
    for (let j = i + 1; j < numbers.length; j++) {
      if (numbers[i] + numbers[j] === target) return [i + 1, j + 1];
    }
  }
  return [];
}
