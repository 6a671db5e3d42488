/** The only words of a statement that reach code or a path, made safe for it. */

/** JavaScript's own words, and those that a generated file needs for itself. */
const RESERVED = new Set(
  (`arguments await break case catch class const constructor continue debugger default delete do ` +
    `else enum eval export extends false finally for function if implements import in instanceof ` +
    `interface let new null package private protected public return static super switch this ` +
    `throw true try typeof undefined var void while with yield __proto__ Error Math NaN Infinity ` +
    `ListNode TreeNode sumOf callsOf calls _ among isSame valuesIn whileFilled risingCalls ` +
    `distinctCalls withKnownKeys without callsAmong given random`).split(" "),
);

export function isWord(text: string): boolean {
  return /^[A-Za-z_$][\w$]{0,79}$/.test(text);
}

/** `wanted` as a variable's name, changed only if it is no name, is reserved or is taken. */
export function variable(wanted: string | undefined, fallback: string, taken: string[]): string {
  const name = wanted && isWord(wanted) ? wanted : fallback;
  let free = name;
  for (let i = 2; RESERVED.has(free) || taken.includes(free); i++) free = `${name}${i}`;
  return free;
}

const DIGITS = "zero one two three four five six seven eight nine".split(" ");

/** "3Sum Closest" gives three, sum, closest, since neither an id nor a name starts with a digit. */
export function wordsOf(title: string): string[] {
  return title.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase()
    .replace(/^[^a-z\d]*(\d+)/, (_, digits) => `${DIGITS[digits] ?? `problem ${digits}`} `)
    .match(/[a-z\d]+/g) ?? [];
}

export function camelCase(title: string): string {
  return wordsOf(title).join(" ").replace(/ (.)/g, (_, letter) => letter.toUpperCase());
}
