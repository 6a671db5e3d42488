/** Cuts at every place where the two sides share no letter. O(n²) time. */
export function partitionLabels(s: string): number[] {
  const lengths: number[] = [];
  let start = 0;
  for (let cut = 1; cut <= s.length; cut++) {
    if (new Set(s.slice(0, cut)).isDisjointFrom(new Set(s.slice(cut)))) {
      lengths.push(cut - start);
      start = cut;
    }
  }
  return lengths;
}
