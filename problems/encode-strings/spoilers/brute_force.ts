/** Writes every character as its code, which leaves the comma and the semicolon free. */
export function encode(strs: string[]): string {
  return strs.map((message) => [...message].map((x) => x.charCodeAt(0)).join(",")).join(";");
}

export function decode(s: string): string[] {
  return s.split(";").map((codes) =>
    codes === "" ? "" : String.fromCharCode(...codes.split(",").map(Number))
  );
}
