/** From the JSON of the Competitive Companion extension, or a `.prob` file of cph, to a draft. */
import type { StoredCase } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../system/errors.ts";
import { type Code, fields } from "../code.ts";
import { type Draft, idFrom, isSpeltInLatin } from "../draft.ts";
import { cleaned } from "../page.ts";
import { sourceOf } from "../writing/source.ts";

export type Json = Record<string, unknown>;

export const MOST_JSON_BYTES = 8 * 2 ** 20;
const MOST_SAMPLES = 200;
/** The usual tolerance is 10⁻⁶. The extension does not send the statement, which would tell. */
const USUAL_DIGITS = 6;
const TOLERANCE = /(?:error|誤差|오차)[^]{0,200}?\b(?:10\s*\^?\{?|1e)\s*[-−]\s*(\d\d?)/i;
const SEVERAL_ANSWERS = [
  /\b(print|output|find) (any|either)\b(?! (extra|spaces?|leading|other)\b)/i,
  /\bany (one )?of (them|these)\b|\bany (\w+ ){1,3}(will be|is) (accepted|considered correct)/i,
  /\b(multiple|several|many) (\w+ )?(answers|solutions)\b[^.]*\bany\b|\bin any order\b/i,
  /どれを出力しても|いずれを出力しても|아무거나/,
];
const ANY_CASE = [
  /\bin (any|either|arbitrary) (letter )?case(?=\.| \(|, (upper|lower))|\bcase[- ]insensitive/i,
  /\b(print|output)\b[^.\n]*\b(any|either|arbitrary) (letter )?(case|register)\b/i,
  /大文字[^。]*小文字[^。]*(区別し|問わ|問い)|대소문자[^.]*(구분하지|상관)/,
];

const fieldsOf = (value: unknown): Json => Object(value ?? {});
const textIn = (value: unknown): string =>
  typeof value === "string" ? oneLine(cleaned(value).trim(), 200) : "";

export function looksLikeJson(text: string): boolean {
  return /^\s*(\[\s*)?\{/.test(text);
}

/** Throws `UsageError` for anything that is not a problem in that format. */
export function contestJson(text: string): Json {
  if (text.length > MOST_JSON_BYTES) throw new UsageError("The JSON is over the cap of 8 MiB.");
  let json: Json;
  try {
    json = fieldsOf(JSON.parse(text));
  } catch (error) {
    throw new UsageError(`This is not whole JSON: ${oneLine((error as Error).message, 200)}`);
  }
  if (textIn(json.name) !== "" && Array.isArray(json.tests)) return json;
  throw new UsageError(
    'This JSON is no problem from Competitive Companion or cph: that is one object, with a "name" ' +
      'and a list of "tests".',
  );
}

/** The extension sends each problem of a contest by itself, with their number. */
export function batchSizeOf({ batch }: Json): number {
  const { size } = fieldsOf(batch);
  return Number.isInteger(size) ? Math.max(1, size as number) : 1;
}

function samplesOf(tests: unknown[], title: string): StoredCase[] {
  const lines = (text: string): string =>
    text.replaceAll("\r\n", "\n").replace(/(?<=[^\n])$/, "\n");
  const samples = tests.map(fieldsOf).map(({ input, output }, i) => {
    if (typeof input === "string" && typeof output === "string") {
      return { input: lines(input), output: lines(output.replace(/^\s*\n/, "").trimEnd()) };
    }
    throw new UsageError(`Test ${i + 1} of ${title} needs an "input" and an "output", as text.`);
  }).filter(({ input, output }) => (input + output).trim() !== "");
  if (samples.length === 0 || samples.length > MOST_SAMPLES) {
    throw new UsageError(`${title} has ${samples.length} samples. It needs 1 to ${MOST_SAMPLES}.`);
  }
  return samples.map((sample, i) => ({ name: `sample-${i + 1}`, ...sample }));
}

/** The judge makes these files in a scratch folder, so a name must not lead out of it. */
function fileNameIn(stream: unknown): string | undefined {
  const { type, fileName } = fieldsOf(stream);
  if (type !== "file") return undefined;
  if (typeof fileName === "string" && /^[\p{L}\d_][\p{L}\d_.+-]{0,99}$/u.test(fileName)) {
    return fileName;
  }
  throw new UsageError(`"${textIn(fileName)}" cannot be the name of an input or output file.`);
}

function filesOf(input?: string, output?: string): Code | undefined {
  if (!input && !output) return undefined;
  if (input === output) throw new UsageError(`The input and the output are both ${input}.`);
  // The standard streams serve too, so a name that the problem lacks is never used.
  return fields({ input: input ?? "stdin.txt", output: output ?? "stdout.txt" });
}

/** The extension sends 0 or null where a page states no limit. */
function limitIn(value: unknown, most: number): number | undefined {
  return Number(value) >= 1 ? Math.min(Math.floor(Number(value)), most) : undefined;
}

function titleOf(json: Json): string {
  return oneLine(textIn(json.name).replace(/^Local: (?=.)/, ""), 100);
}

/** The site's name, and the parts of the path that tell its problems apart: `codeforces-4-a`. */
function idFromUrl(url: string): string {
  const { hostname = "", pathname = "", search = "" } = URL.parse(url) ?? {};
  const site = hostname.split(".").filter((part) => part !== "www").at(-2) ?? "";
  const words = `${pathname} ${search}`.match(/[a-z\d]+/gi)
    ?.filter((word) => !/^(problem(s|set)?|contests?|tasks?|gym|php|index|id|lang|en)$/.test(word));
  return words?.length ? idFrom([site, ...new Set(words.slice(-3))].join(" ")) : "";
}

/** The ids that a problem could have, best first. `position` is its place in its contest. */
export function* idsFor(json: Json, position: number, prefix: string): Iterable<string> {
  const title = titleOf(json), own = idFrom(title);
  for (const id of [isSpeltInLatin(title) && own, idFromUrl(textIn(json.url))]) {
    if (id) yield prefix + id;
  }
  const stem = (prefix + (own || "problem")).slice(0, 50).replace(/-$/, "");
  while (true) yield `${stem}-${position++}`;
}

export function readContest(json: Json, id: string): Draft {
  const title = titleOf(json);
  const statement = typeof json.statement === "string" ? cleaned(json.statement) : "";
  if (json.interactive) {
    throw new UsageError(
      `${title} is interactive: a solution must talk with the judge, which this one cannot do.`,
    );
  }
  const cases = samplesOf(json.tests as unknown[], title);
  const hasReals = cases.some(({ output }) => /\d\.\d/.test(output));
  const timeLimitMs = limitIn(json.timeLimit, 3_600_000);
  const memoryLimitMb = limitIn(json.memoryLimit, 65_536);
  const [inputFile, outputFile] = [json.input, json.output].map(fileNameIn);
  const says = (wording: RegExp): boolean => wording.test(statement);
  // Baekjoon has a checker of its own for reals too.
  const hasSeveralAnswers = SEVERAL_ANSWERS.some(says) || (!hasReals && says(/스페셜 저지/));
  const digits = statement.match(TOLERANCE)?.[1] ?? USUAL_DIGITS;
  const members = {
    ...{ id, title, timeLimitMs, memoryLimitMb, files: filesOf(inputFile, outputFile) },
    tolerance: hasReals ? Number(`1e-${digits}`) : undefined,
    ignoreCase: ANY_CASE.some(says) || undefined,
    hasSeveralAnswers: hasSeveralAnswers || undefined,
  };
  const { type, pattern } = fieldsOf(json.input);
  const unread = type === "regex"
    ? [`The input is a file that matches ${textIn(pattern)}. Here it is standard input.`]
    : [];
  if (hasSeveralAnswers) {
    unread.push("Several outputs may be right, and only the sample's is known.");
  }
  const facts = [
    textIn(json.group),
    /^https?:/.test(textIn(json.url)) && `The statement: ${textIn(json.url)}`,
    timeLimitMs && `Time limit: ${timeLimitMs} ms`,
    memoryLimitMb && `Memory limit: ${memoryLimitMb} MB`,
    inputFile && `Input file: ${inputFile}`,
    outputFile && `Output file: ${outputFile}`,
  ];
  const samples = cases.map(({ input, output }) => `Input:\n${input}\nOutput:\n${output}`);
  const source = sourceOf({ constants: [], define: "defineTextProblem", members }, unread);
  const text = [facts.filter(Boolean).join("\n"), "", statement || samples.join("\n")].join("\n")
    .trim();
  return { id, title, entry: "solve", text, source, cases, unread, isContest: true };
}
