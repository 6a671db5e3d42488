/** Takes the top row, and turns the rest anticlockwise, until nothing is left. */
export function spiralOrder(matrix: number[][]): number[] {
  const [top, ...rest] = matrix;
  if (rest.length === 0) return top;
  const turned = top.map((_, col) => rest.map((line) => line[col])).reverse();
  return [...top, ...spiralOrder(turned)];
}
