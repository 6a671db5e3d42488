/** Works on up to `atOnce` items at a time, and returns the results in the items' order. */
export async function inParallel<T, R>(
  items: readonly T[],
  work: (item: T) => Promise<R>,
  atOnce: number = navigator.hardwareConcurrency,
): Promise<R[]> {
  const results: R[] = [], waiting = items.entries();
  await Promise.all(Array.from({ length: atOnce }, async () => {
    for (const [i, item] of waiting) results[i] = await work(item);
  }));
  return results;
}
