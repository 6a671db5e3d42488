/** From the JSON of the Competitive Companion extension, or a `.prob` file of cph, to a draft. */
import type { StoredCase } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text.ts";
import { UsageError } from "../../system/errors.ts";
import { type Draft, idFrom, unreadLines } from "../draft.ts";
import { cleaned } from "../page.ts";

type Json = Record<string, unknown>;

export const MOST_JSON_BYTES = 8 * 2 ** 20;
const MOST_SAMPLES = 200;
/** The usual one in contests. The extension does not send the statement, which would tell. */
const TOLERANCE = 1e-6;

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
      return { input: lines(input), output: lines(output.trim()) };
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

function filesOf(json: Json): string | undefined {
  const [input, output] = [json.input, json.output].map(fileNameIn);
  if (!input && !output) return undefined;
  if (input === output) throw new UsageError(`The input and the output are both ${input}.`);
  // The standard streams serve too, so a name that the problem lacks is never used.
  const [from, to] = [input ?? "stdin.txt", output ?? "stdout.txt"].map((name) =>
    JSON.stringify(name)
  );
  return `{ input: ${from}, output: ${to} }`;
}

/** The extension sends 0 or null where a page states no limit. */
function limitIn(value: unknown, most: number): number | undefined {
  return Number(value) >= 1 ? Math.min(Math.floor(Number(value)), most) : undefined;
}

/** The extension also sends the title as a class name, with Cyrillic spelt in Latin letters. */
function latinTitle({ languages }: Json, title: string): string {
  const { taskClass } = fieldsOf(fieldsOf(languages).java);
  const words = textIn(taskClass).replace(/(?=[A-Z])/g, " ");
  return words && /\p{Script=Cyrillic}/u.test(title) ? words : title;
}

export function readContest(json: Json, id?: string): Draft {
  const title = oneLine(textIn(json.name).replace(/^Local: (?=.)/, ""), 100);
  if (json.interactive) {
    throw new UsageError(
      `${title} is interactive: a solution must talk with the judge, which this one cannot do.`,
    );
  }
  const cases = samplesOf(json.tests as unknown[], title),
    own = id ?? idFrom(latinTitle(json, title));
  const timeLimitMs = limitIn(json.timeLimit, 3_600_000);
  const memoryLimitMb = limitIn(json.memoryLimit, 65_536);
  const members = {
    id: JSON.stringify(own),
    title: JSON.stringify(title),
    timeLimitMs,
    memoryLimitMb,
    files: filesOf(json),
    tolerance: cases.some(({ output }) => /\d\.\d/.test(output)) ? TOLERANCE : undefined,
  };
  const { type, pattern } = fieldsOf(json.input);
  const unread = type === "regex"
    ? [`The input is a file that matches ${textIn(pattern)}. Here it is standard input.`]
    : [];
  const facts = [
    textIn(json.group),
    /^https?:/.test(textIn(json.url)) && `The statement: ${textIn(json.url)}`,
    timeLimitMs && `Time limit: ${timeLimitMs} ms`,
    memoryLimitMb && `Memory limit: ${memoryLimitMb} MB`,
    fileNameIn(json.input) && `Input file: ${fileNameIn(json.input)}`,
    fileNameIn(json.output) && `Output file: ${fileNameIn(json.output)}`,
  ];
  const samples = cases.map(({ input, output }) => `Input:\n${input}\nOutput:\n${output}`);
  const source = [
    'import { defineTextProblem } from "@shared/authoring/text_problem.ts";\n',
    "export const problem = defineTextProblem({",
    ...Object.entries(members).flatMap(([name, code]) => code ? `${name}: ${code},` : []),
    ...unreadLines(unread),
    "});\n",
  ].join("\n");
  const text = [facts.filter(Boolean).join("\n"), "", ...samples].join("\n").trim();
  return { id: own, title, entry: "solve", text, source, cases, unread };
}
