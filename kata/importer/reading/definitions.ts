/** Finds the names that a statement gives to parts of its input, before any rule needs them. */
import { chainIn, remainder } from "./chains.ts";
import { type Expression, isRef, operation, refTo } from "../expression.ts";
import { type Claim, compared } from "../facts.ts";
import type { Page } from "../page.ts";
import type { Part } from "../parts.ts";
import { firstNodeOf, isRows } from "./traits.ts";
import type { Context } from "./subjects.ts";
import type { Vocabulary } from "./terms.ts";
import { tidied } from "./wording.ts";

const COLUMNS =
  /\b(\w+(?:\[\w\])*) (?:==?|is|is of the form|represented as) ?[[(]((?:[A-Za-z]\w*, ?)+[A-Za-z]\w*)[\])]/g;
const SIZE = String.raw`(\d+|(?:\d ?\*? ?)?[a-z]\w*(?: ?[+-] ?\d)?)`;
const SIDES = new RegExp(String.raw`\b${SIZE} ?(?: x |\*| by ) ?${SIZE}\b`);
const LENGTH = new RegExp(
  String
    .raw`\b(?:of|with|having) (?:the |an? )?(?:same |equal |even |odd )?(?:length|size) ${SIZE}\b(?! ?(?:x |\*))`,
);
const COUNT =
  /\b(?:of|containing|with|has|given) ([a-z]|2n) (?:[\w-]+ ){0,2}?(?:integers|numbers|strings|nodes|elements|points|words)\b/;

/** "an array a, and two strings b and c" has two. */
export function phrasesIn(sentence: string): string[] {
  return sentence.split(/(?:,? and|,|,? along with|,? as well as) (?=(?:an?|another|two|three) )/);
}

/** The arguments that a phrase names. "a" is mostly the article. */
export function argsIn(phrase: string, names: Vocabulary): Part[] {
  const words: string[] = phrase.replace(/\ba (?!and\b|of\b|is\b)(?=\w)/g, "").match(/\w+/g) ?? [];
  return names.args.filter(({ spellings }) => spellings.some((name) => words.includes(name)));
}

/** Defines the one unknown name in a term such as `n`, `n - 1` or `2 * n`. */
function defineFrom(term: string, value: Expression, names: Vocabulary): Claim[] {
  const [, factor, name, offset = "0"] =
    term.replaceAll(" ", "").match(/^(?:(\d)\*?)?([A-Za-z]\w*)([+-]\d)?$/) ?? [];
  if (!name || names.knows(name) || /^[ij]$/.test(name)) return [];
  // One name for the lengths of all rows says that they have one length.
  if (isRef(value) && value.part.step === "length") value.part.isUniform ||= value.part.isSteady;
  const shifted = operation("-", value, Number(offset));
  names.define(name, factor ? operation("/", shifted, Number(factor)) : shifted);
  return factor ? [remainder(shifted, Number(factor), 0)] : [];
}

function defineColumns(sentence: string, names: Vocabulary): Claim[] {
  return [...sentence.matchAll(COLUMNS)].flatMap(([, subject, list]) => {
    const columns = list.split(/, ?/);
    const rows = (names.parts(subject) ?? []).filter((row) =>
      row.isList && row.at("length")!.values.flat().every((width) => width === columns.length)
    );
    for (const [i, name] of columns.entries()) {
      const isArgument = names.args.some(({ spellings }) => spellings.includes(name));
      for (const row of isArgument ? [] : rows) names.define(name, refTo(row.at(i)!));
    }
    return rows.map((row) => [compared(row.at("length")!, "==", columns.length)]);
  });
}

/** Names such as `xi` and `yi` that nothing defines are the columns of the rows that have none. */
function defineStrayColumns({ prose, constraints }: Page, names: Vocabulary): void {
  const limits = constraints.filter((line) => line.includes("<")).join(" ");
  const stray = [...new Set(limits.match(/\b[a-z]\w*\b(?![[.(])/g))].filter((name) =>
    !names.term(name)
  );
  const tuples = [...[...prose, ...constraints].join(" ").matchAll(/[[(](\w+(?:, ?\w+)+)[\])]/g)];
  const listed = tuples.map(([, list]) => list.split(/, ?/)).find((all) =>
    all.every((name) => stray.includes(name))
  );
  const columns = listed ?? stray.filter((name) => name.endsWith("i"));
  const rows = names.args.map(({ leaf }) => leaf.parent).filter((row) =>
    typeof row?.shape === "object" && !row.children.some((one) =>
      typeof one.step === "number" && names.symbols.has(one)
    ) &&
    row.at("length")!.values.flat().every((width) => width === columns.length) &&
    new RegExp(String.raw`${RegExp.escape(row.name)}\.length[^<]*= ${columns.length}$`, "m").test(
      constraints.join("\n"),
    )
  );
  for (const row of listed || rows.length === 1 ? rows : []) {
    columns.forEach((name, i) => names.define(name, refTo(row!.at(i)!)));
  }
}

type Equation = [term: string, value: string];

function equationsIn(constraint: string, names: Vocabulary): Equation[] {
  const text = tidied(constraint), [nodes] = names.nodes();
  const [, count] = text.match(/^The number of (?:the )?nodes .* is (\w+)$/) ??
    text.match(/^(\w+) ==? (?:the )?number of nodes/) ?? [];
  if (count && nodes) return [[count, names.nameFor(nodes.at("length")!)]];
  const { links, signs } = chainIn(text) ?? { links: [], signs: [] };
  return signs.flatMap((sign, i): Equation[] => {
    const [[a], [b]] = [links[i].slice(-1), links[i + 1]];
    return sign === "==" ? [[a, b], [b, a]] : [];
  });
}

/** The sizes in "an m x n matrix grid" and "arrays a and b of length n". */
function sizesIn(sentence: string, names: Vocabulary): Equation[] {
  return phrasesIn(sentence.split(/ where | such that /)[0]).flatMap((phrase) => {
    const [, rows, columns] = phrase.match(SIDES) ?? [];
    const [, length] = phrase.match(LENGTH) ?? phrase.match(COUNT) ?? [];
    return argsIn(phrase, names).flatMap((part) => {
      const own = part.at("length"), inner = part.at("each")?.at("length");
      const sizes = rows && inner ? [[rows, own], [columns, inner]] : [[length, own]];
      return (sizes as [string?, Part?][]).flatMap(([term, part]): Equation[] =>
        term && part ? [[term, names.nameFor(part)]] : []
      );
    });
  });
}

/** A size that is never defined, as in `1 <= n <= 100`, is the length of the first list. */
function guessedSizes({ constraints }: Page, names: Vocabulary): Equation[] {
  const first = names.args.find((part) => part.at("length"));
  if (!first || !constraints.some((line) => /\bn\b/.test(line))) return [];
  return [["n", names.nameFor(first.at("length")!)]];
}

/** Constraints may still have an argument's old name: one unknown list, and one that they lack. */
function defineRenamed({ constraints }: Page, names: Vocabulary): void {
  const text = constraints.join(" "), named = argsIn(text, names);
  const unknown = new Set(
    text.match(/\b[a-z]\w*(?=\.length|\[[i0]\])/g)?.filter((name) => !names.term(name)),
  );
  const lacking = names.args.filter((part) =>
    part.at("each") && !part.isNodes && !named.includes(part)
  );
  if (unknown.size === 1 && lacking.length === 1) names.define([...unknown][0], refTo(lacking[0]));
}

/** Edges join nodes that are numbered up to n, even where no constraint says so. */
function edgeEnds({ constraints }: Page, names: Vocabulary): Claim[] {
  const [count] = names.term("n") ?? [];
  const edges = names.args.find((part) =>
    /^(edges|roads|connections)$/.test(part.name) && isRows(part)
  );
  if (!edges || typeof count !== "object") return [];
  const ends = [0, 1].map((column) => edges.at("each")!.at(column)!);
  const bounded = constraints.filter((line) => line.includes("<"))
    .flatMap((line) => chainIn(line)?.links.flat() ?? []).flatMap((term) =>
      names.parts(term) ?? []
    );
  if (ends.some(({ kin }) => kin.some((part) => bounded.includes(part)))) return [];
  const first = firstNodeOf(edges), last = operation("+", count, first - 1);
  return ends.flatMap((end) => [[compared(first, "<=", end)], [compared(end, "<=", last)]]);
}

/** `newRating` has the limits of `ratings[i]` or of `rating`, unless it has its own. */
function namesakes({ constraints }: Page, names: Vocabulary): Claim[] {
  const stem = ({ name }: Part): string => name.replace(/.*(?=[A-Z])|s$|\d$/g, "").toLowerCase();
  const limited = argsIn(constraints.filter((line) => line.includes("<")).join(" "), names);
  return names.args.filter(({ call, isList }) => call && !isList).flatMap((part) => {
    const like = names.args.find((one) =>
      stem(one) === stem(part) &&
      (one.isList
        ? !one.call
        : limited.includes(one) && !limited.includes(part) && stem(one) === one.name)
    )?.leaf;
    return like?.shape === part.shape ? [[{ part, like }]] : [];
  });
}

const RECTANGULAR = /matri[xc]|\b(mat|grid|board|image|maze|rectangular|columns?|cells?)\b/i;

/** Rows have one length only where the statement speaks of a matrix, and the examples agree. */
function markRectangles({ prose, constraints }: Page, names: Vocabulary): void {
  const nested = names.args.filter((part) => typeof part.at("each")?.shape === "object");
  for (const [i, part] of nested.entries()) {
    const about = prose.filter((line) => i === 0 || argsIn(line, names).includes(part));
    const width = part.at("each")!.at("length")!;
    const isFixed = constraints.some((line) => line.includes(width.name) && /== ?\d+$/.test(line));
    const isMatrix = [part.name, ...about].some((text) => RECTANGULAR.test(text));
    width.isUniform = width.isSteady && (isFixed || isMatrix);
  }
}

/** Adds the names. The claims that come with them hold only if the examples bear them out. */
export function defineNames({ page, names }: Context): Claim[] {
  defineRenamed(page, names);
  markRectangles(page, names);
  const claims = [...page.prose, ...page.constraints].flatMap((line) => defineColumns(line, names));
  const stated = page.constraints.flatMap((line) => line.split(/(?<===.*), (?=\w+ ==)/))
    .flatMap((line) => equationsIn(line, names));
  const described = page.prose.filter((sentence) =>
    /\b(given|have|there (is|are))\b/i.test(sentence)
  )
    .flatMap((sentence) => sizesIn(sentence, names));
  const isPlain = ([term]: Equation): boolean => /^[A-Za-z]\w*$/.test(term);
  const all = [...stated, ...stated, ...described];
  for (const [term, text] of [...all.filter(isPlain), ...all, ...guessedSizes(page, names)]) {
    const [value] = names.term(text) ?? [];
    const isUsed = page.constraints.join().includes(term.match(/[A-Za-z]\w*/)?.[0] ?? "");
    if (typeof value === "object" && (isUsed || term.length === 1)) {
      claims.push(...defineFrom(term, value, names));
    }
  }
  defineStrayColumns(page, names);
  for (const [term, text] of described) {
    const [[size], [length]] = [names.term(term) ?? [], names.term(text)!];
    if (size !== undefined && typeof size !== "string") claims.push([compared(length, "==", size)]);
  }
  return [...claims, ...edgeEnds(page, names), ...namesakes(page, names)];
}
