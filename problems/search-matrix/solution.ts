/** Read row after row, the cells are one sorted list: binary search it. O(log(m·n)) time. */
export function searchMatrix(matrix: number[][], target: number): boolean {
  const cols = matrix[0].length;
  let low = 0, high = matrix.length * cols - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    const value = matrix[Math.floor(middle / cols)][middle % cols];
    if (value === target) return true;
    if (value < target) low = middle + 1;
    else high = middle - 1;
  }
  return false;
}
