/**
 * Four bounds enclose what is left. Read one side at a time, and move its bound inwards. O(cells)
 * time, O(1) space besides the answer.
 */
export function spiralOrder(matrix: number[][]): number[] {
  const order: number[] = [];
  let top = 0, bottom = matrix.length - 1, left = 0, right = matrix[0].length - 1;
  while (top <= bottom && left <= right) {
    for (let col = left; col <= right; col++) order.push(matrix[top][col]);
    top++;
    for (let row = top; row <= bottom; row++) order.push(matrix[row][right]);
    right--;
    if (top > bottom || left > right) break;
    for (let col = right; col >= left; col--) order.push(matrix[bottom][col]);
    bottom--;
    for (let row = bottom; row >= top; row--) order.push(matrix[row][left]);
    left++;
  }
  return order;
}
