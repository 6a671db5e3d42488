const indexOf = (letter: string): number => letter.charCodeAt(0) - "a".charCodeAt(0);

/** Slides a window as long as `p` over `s`, and keeps its letter counts. O(m + n) time. */
export function findAnagrams(s: string, p: string): number[] {
  const need = new Array<number>(26).fill(0), window = [...need], starts: number[] = [];
  for (const letter of p) need[indexOf(letter)]++;
  for (let right = 0; right < s.length; right++) {
    window[indexOf(s[right])]++;
    if (right >= p.length) window[indexOf(s[right - p.length])]--;
    if (need.every((count, i) => count === window[i])) starts.push(right + 1 - p.length);
  }
  return starts;
}
