/** Tries both strings for every letter. Exponential time. */
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  let calls = 0;

  function mixes(a: string, b: string, rest: string): boolean {
    if (++calls > 100_000) throw new RangeError("Too large for the brute force");
    if (rest === "") return a === "" && b === "";
    if (a[0] === rest[0] && mixes(a.slice(1), b, rest.slice(1))) return true;
    return b[0] === rest[0] && mixes(a, b.slice(1), rest.slice(1));
  }

  return mixes(s1, s2, s3);
}
