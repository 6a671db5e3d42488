/**
 * Walks one straight leg at a time. Each leg uses up a row or a column, so the next leg in that
 * direction or its opposite is one shorter. The first leg of no length is the end. O(cells) time.
 */
export function spiralOrder(matrix: number[][]): number[] {
  const order: number[] = [];
  let row = 0, col = -1, down = 0, right = 1;
  let leg = matrix[0].length, nextLeg = matrix.length - 1;
  while (leg > 0) {
    for (let step = 0; step < leg; step++) {
      row += down;
      col += right;
      order.push(matrix[row][col]);
    }
    [down, right] = [right, -down];
    [leg, nextLeg] = [nextLeg, leg - 1];
  }
  return order;
}
