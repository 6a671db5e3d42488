/** Puts each number at every place in every permutation of those before it. */
export function permute(nums: number[]): number[][] {
  let orders: number[][] = [[]];
  for (const [i, num] of nums.entries()) {
    const places = Array.from({ length: i + 1 }, (_, place) => place);
    orders = orders.flatMap((order) => places.map((place) => order.toSpliced(place, 0, num)));
  }
  return orders;
}
