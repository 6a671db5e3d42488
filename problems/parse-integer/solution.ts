const MIN = -(2 ** 31), MAX = 2 ** 31 - 1;

/** Reads the spaces, the sign and the digits in turn, and stops once out of range. O(n) time. */
export function myAtoi(s: string): number {
  let i = 0;
  while (s[i] === " ") i++;
  const sign = s[i] === "-" ? -1 : 1;
  if (s[i] === "-" || s[i] === "+") i++;
  let value = 0;
  for (; s[i] >= "0" && s[i] <= "9"; i++) {
    value = value * 10 + sign * Number(s[i]);
    if (value < MIN) return MIN;
    if (value > MAX) return MAX;
  }
  return value;
}
