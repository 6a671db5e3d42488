import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { type Cell, isWalk, listed, markedGrid, sidesOf } from "@shared/authoring/witness_parts.ts";

function steepest(route: Cell[], heights: number[][]): number {
  const along = route.map(([row, col]) => heights[row][col]);
  return Math.max(0, ...along.slice(1).map((height, i) => Math.abs(height - along[i])));
}

/** The shortest route with no step above `most`. */
function routeWithin(most: number, heights: number[][]): Cell[] | undefined {
  const cameFrom = heights.map((): Cell[] => []), reached: Cell[] = [[0, 0]];
  for (const [r, c] of reached) {
    for (const [row, col] of sidesOf(heights, [r, c])) {
      if (cameFrom[row][col] || Math.abs(heights[row][col] - heights[r][c]) > most) continue;
      cameFrom[row][col] = [r, c];
      reached.push([row, col]);
    }
  }
  const route: Cell[] = [[heights.length - 1, heights[0].length - 1]];
  for (const [row, col] of route) {
    if (row + col === 0) break;
    if (!cameFrom[row][col]) return undefined;
    route.push(cameFrom[row][col]);
  }
  return route.reverse();
}

/** The route. */
export const witness: Witness<[heights: number[][]], Cell[]> = {
  find(heights) {
    let tooLow = -1;
    for (let step = 2 ** 20; step >= 1; step /= 2) {
      if (!routeWithin(tooLow + step, heights)) tooLow += step;
    }
    return routeWithin(tooLow + 1, heights);
  },
  proves(route, heights) {
    const ends = `${route[0]} ${route.at(-1)}`;
    ensure(
      isWalk(route) && ends === `0,0 ${heights.length - 1},${heights[0].length - 1}`,
      "the route joins the corners",
    );
    return steepest(route, heights);
  },
  show: (route, heights) => ({
    says: `the steepest step of ${listed(route.map(([row, col]) => heights[row][col]), " → ")}`,
    boards: [markedGrid("heights", heights, route)],
  }),
};
