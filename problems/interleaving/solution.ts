/** In row i, `fits[j]` says if i letters of `s1` and j of `s2` can start `s3`. O(m × n) time. */
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  if (s1.length + s2.length !== s3.length) return false;
  const fits = [true];
  for (let j = 1; j <= s2.length; j++) fits[j] = fits[j - 1] && s2[j - 1] === s3[j - 1];
  for (let i = 1; i <= s1.length; i++) {
    fits[0] = fits[0] && s1[i - 1] === s3[i - 1];
    for (let j = 1; j <= s2.length; j++) {
      const letter = s3[i + j - 1];
      fits[j] = (fits[j] && s1[i - 1] === letter) || (fits[j - 1] && s2[j - 1] === letter);
    }
  }
  return fits[s2.length];
}
