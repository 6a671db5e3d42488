const indexOf = (letter: string): number => letter.charCodeAt(0) - "a".charCodeAt(0);

/** Slides a window as long as `s1` over `s2`, and keeps its letter counts. O(m + n) time. */
export function checkInclusion(s1: string, s2: string): boolean {
  const need = new Array<number>(26).fill(0), window = [...need];
  for (const letter of s1) need[indexOf(letter)]++;
  for (let right = 0; right < s2.length; right++) {
    window[indexOf(s2[right])]++;
    if (right >= s1.length) window[indexOf(s2[right - s1.length])]--;
    if (need.every((count, i) => count === window[i])) return true;
  }
  return false;
}
