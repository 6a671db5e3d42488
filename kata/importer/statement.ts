/** From a pasted LeetCode statement to a draft. The examples decide between readings. */
import type { Problem, StoredCase } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { seededInputs } from "@shared/authoring/inputs/generated.ts";
import {
  Flattener,
  isStructure,
  Misfit,
  type Shape,
  typeName,
} from "@shared/authoring/declaration/shape.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { isAboutAnswers } from "./writing/answers.ts";
import { defineNames } from "./reading/definitions.ts";
import { type Draft, idFrom, isSpeltInLatin } from "./draft.ts";
import { type Example, readExample } from "./examples.ts";
import { type Claim, type Fact, Inexpressible, NO_CLAIMS, UNREAD } from "./facts.ts";
import { interfaceOf } from "./interface.ts";
import { camelCase } from "./names.ts";
import { type Page, readPage } from "./page.ts";
import type { Part } from "./parts.ts";
import { OPEN_ANSWER, OTHER_ANSWER, readProse } from "./reading/prose.ts";
import { readSentence } from "./reading/rules.ts";
import { definitionOf, problemOf, sourceOf } from "./writing/source.ts";
import { cannotImport } from "./refusals.ts";
import { readStarter } from "./starter.ts";
import type { Context } from "./reading/subjects.ts";
import { Vocabulary } from "./reading/terms.ts";

/** In characters. The longest real statements have a tenth of this. */
const LONGEST = 64_000;
const MOST_CLAIMS = 400;

interface Sentence {
  /** What to list if one of its claims does not hold. */
  text?: string;
  claims: Claim[];
}

/** The readable examples, and a note for each of the others. */
function examplesOf({ examples }: Page): [Example[], string[]] {
  const all = examples.map(readExample), first = all.find((example) => example);
  if (examples.length === 0) {
    throw new UsageError(
      'This is no statement: it has no example with an "Input" and an "Output". Copy the whole ' +
        "description from LeetCode, or the page of AtCoder, Codeforces or Baekjoon with its limits, " +
        "or give the JSON of Competitive Companion.",
    );
  }
  if (!first) {
    throw new UsageError(
      `No example can be read, starting with "${oneLine(examples[0].input.trim(), 60)}". Inputs ` +
        "and outputs must be numbers, booleans, strings in quotes, or lists of them.",
    );
  }
  const good = all.filter((one): one is Example => one?.args.length === first.args.length);
  const bad = [...all.keys()].filter((i) => !good.includes(all[i]!));
  return [good, bad.map((i) => `Example ${i + 1} could not be read, and is left out.`)];
}

/** Refuses a value of an example that has another type than the solution takes or returns. */
function requireShape(shape: Shape, value: unknown, example: number, role: string): void {
  try {
    new Flattener(false).plain(shape, value);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const shown = oneLine(JSON.stringify(value) ?? "nothing", 40);
    throw cannotImport(
      `example ${example + 1} has ${shown} for ${role}, whose type is ${typeName(shape)}`,
    );
  }
}

function holds(context: Context, facts: Fact[], examples: Example[]): boolean {
  try {
    const problem = problemOf(definitionOf(context, facts));
    return examples.every(({ args, answer }) =>
      !problem.breach(args) && problem.output.isPromised?.(answer) !== false
    );
  } catch (error) {
    // A reading may also index past the end of an example.
    if (error instanceof Inexpressible || error instanceof TypeError) return false;
    throw error;
  }
}

function sentencesOf(context: Context): Sentence[] {
  const { page, solution: { result } } = context;
  const mayVary = result !== "number" && result !== "boolean" && !page.prose.some(isAboutAnswers);
  const defined = defineNames(context);
  let method: Context["method"];
  return [
    ...page.constraints.map((text) => ({
      text,
      claims: isAboutAnswers(text) ? NO_CLAIMS : readSentence(context, text),
    })),
    { claims: defined },
    ...page.chinese
      ? [{ text: `The description, which is in Chinese: ${page.chinese}`, claims: [UNREAD] }]
      : page.prose.map((text) => {
        const [, name] = text.match(/^(?:\S+ )?(\w+) ?\(/) ?? [];
        method = context.solution.methods?.find((one) => one.name === name) ?? method;
        return { text, claims: readProse({ ...context, method }, text) };
      }),
    ...page.explanations.filter((text) => mayVary && OTHER_ANSWER.test(text))
      .slice(0, 1).map((text) => ({ text, claims: [UNREAD] })),
  ];
}

/** Takes each claim in the first of its readings that the examples satisfy. */
function settle(context: Context, examples: Example[]): [facts: Fact[], unread: string[]] {
  const sentences = sentencesOf(context);
  const facts: Fact[] = [], open = new Set(sentences.flatMap(({ claims }) => claims));
  if (open.size > MOST_CLAIMS) {
    throw new UsageError(`The statement has more than ${MOST_CLAIMS} constraints.`);
  }
  // A second round, for claims that hold only together with a later one.
  for (const claim of [...open, ...open]) {
    const fact = open.has(claim) && claim.find((one) => holds(context, [...facts, one], examples));
    if (!fact) continue;
    facts.push(fact);
    open.delete(claim);
  }
  const unread = sentences.filter(({ claims }) => claims.some((claim) => open.has(claim)));
  return [facts, unread.flatMap(({ text }) => text ?? [])];
}

/** Lists the limits that were guessed, but not for an argument that an unread sentence names. */
function guessNotes(guessed: Part[], unread: string[]): string[] {
  const words = new Set(unread.join(" ").match(/\w+/g));
  const doubtful = guessed.filter(({ root, step, parent, values }) =>
    !root.spellings.some((name) => words.has(name)) &&
    !(step === "length" && (parent!.parent || parent!.shape === "string") &&
      new Set(values.flat()).size === 1)
  );
  return [...Map.groupBy(doubtful, ({ shape }) => shape === "string")].map(([isText, parts]) => {
    const names = [...new Set(parts.map(({ name }) => name))].join(", ");
    return isText
      ? `No alphabet was found for ${names}, so one is guessed from the examples.`
      : `No limits were found for ${names}, so those of the examples are used.`;
  });
}

function casesOf(problem: Problem, examples: Example[]): StoredCase[] {
  const { shape } = problem.output;
  return examples.map(({ args, answer: stated }, i) => {
    const answer = stated ?? (isStructure(shape) ? [] : stated);
    requireShape(shape, answer, i, "the output");
    const output = `${JSON.stringify(answer)}\n`;
    return { name: `sample-${i + 1}`, input: problem.format(args), output };
  });
}

export interface Extras {
  id?: string;
  /** The text of the editor's empty function or class. */
  starter?: string;
  /** The id of the starter's language, if its file's ending tells. */
  language?: string;
  /** Hears the name of each rule that reads a sentence. */
  onRule?(name: string): void;
}

/** From the title, or else from the problem's number or the name of its solution. */
function idOf({ title, number }: Page, entry: string): string {
  if (title && isSpeltInLatin(title)) return idFrom(title);
  return number ? `leetcode-${number}` : idFrom(entry.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
}

/** Throws `UsageError`. `problem` is what the draft's source exports. */
export function readStatement(pasted: string, extras: Extras = {}): Draft & { problem: Problem } {
  const { starter: written, language, onRule } = extras;
  if (Math.max(pasted.length, written?.length ?? 0) > LONGEST) {
    throw new UsageError("A statement or a starter can have 64,000 characters at most.");
  }
  const page = readPage(pasted), [examples, notes] = examplesOf(page), prose = page.prose.join(" ");
  const starter = written === undefined ? undefined : readStarter(written, language);
  const name = camelCase(page.title && isSpeltInLatin(page.title) ? page.title : extras.id ?? "");
  const solution = interfaceOf(examples, prose, name, starter);
  const callables = [solution, ...solution.methods ?? []];
  const ownName = starter || solution.methods ? solution.name : "";
  const id = extras.id ?? idOf(page, ownName), title = oneLine(page.title ?? (ownName || id), 100);
  const hasCarets = page.constraints.some((line) => /\b10 ?\^/.test(line));
  const names = new Vocabulary(callables.flatMap(({ params }) => params), hasCarets);
  const isDirected = !/undirected|bi-?directional|two-way|both directions/i.test(prose);
  const statement = [prose, ...page.constraints].join(" ");
  const context = { id, title, page, names, solution, prose, statement, isDirected, onRule };
  for (const { declaredShape, name, values } of names.args) {
    values.forEach((all, i) => all.forEach((one) => requireShape(declaredShape, one, i, name)));
  }
  const bare = problemOf(definitionOf(context, []));
  for (const [i, { args }] of examples.entries()) {
    const breach = bare.declaration!.breach(args);
    if (breach) throw cannotImport(`example ${i + 1} is no input for ${solution.name}: ${breach}`);
  }

  const [facts, missed] = settle(context, examples);
  solution.hasSeveralAnswers = [...missed, ...page.chinese ? page.prose : []]
    .some((text) => OPEN_ANSWER.test(text) || OTHER_ANSWER.test(text));
  const definition = definitionOf(context, facts), problem = problemOf(definition);
  const doubts = [...missed, ...notes, ...guessNotes(definition.guessed, missed)];
  if (seededInputs(generatorFor(problem)).next().done) {
    doubts.push("Random inputs hardly ever keep all the constraints, so few are tried.");
  }
  const unread = [...new Set(doubts.map((text) => oneLine(text, 1000)))];
  function withLongs(longs: string[]): string {
    for (const one of callables.filter(({ name }) => longs.includes(name))) {
      one.stated = { ...one.stated, scalar: one.stated?.scalar ?? "long" };
    }
    return sourceOf(definitionOf(context, facts), unread);
  }
  const { number, slug, text } = page, entry = solution.name;
  const source = sourceOf(definition, unread), cases = casesOf(problem, examples);
  return { id, title, number, slug, entry, text, source, withLongs, cases, unread, problem };
}
