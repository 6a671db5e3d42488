/** Finds the parts that a sentence is about, and says of them what several rules say. */
import { lettersIn, optionsIn } from "./alphabets.ts";
import { termsIn } from "./chains.ts";
import type { Claim } from "../facts.ts";
import type { Callable, Interface } from "../interface.ts";
import type { Part } from "../parts.ts";
import type { Vocabulary } from "./terms.ts";
import * as traits from "./traits.ts";

export interface Context {
  names: Vocabulary;
  solution: Interface;
  /** For a sentence that describes a method: that method. */
  method?: Callable;
  /** The whole description. */
  prose: string;
  /** Whether an edge from a to b is another than one from b to a. */
  isDirected: boolean;
}

export const ITEMS =
  "values?|elements?|integers?|numbers?|strings?|words?|characters?|letters?|digits?|entries|" +
  "pairs?|tuples?|points?|coordinates?|positions?|nodes?|node values?|names?|items?";
export const EDGES = "edges?|roads?|connections?|highways?|links?|flights?|paths?|pairs?";

/** Builds a pattern for a whole sentence. */
export function form(text: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(`^(?:${String.raw(text, ...parts)})$`, "i");
}

function sole(parts: Part[]): Part[] | undefined {
  return parts.length === 1 ? parts : undefined;
}

/** What "All the values of a and b", "Each point" or "the tree" is about. */
export function subjects(context: Context, phrase: string): Part[] | undefined {
  const { names } = context;
  const bare = phrase.replace(/^((all|each|every|both)( of)? )?(the )?(given |input )?/i, "");
  const own = termsIn(bare.replace(/^(arrays?|strings?|matrix) (?!of|in)| array$/i, ""))
    .map((term) => names.parts(term));
  if (own.every((parts) => parts !== undefined)) return own.flat();
  const [, column, list] = bare.match(/^(\w+) (?:in|of) (\w+)$/) ?? [];
  const columns = column ? names.parts(column)?.filter(({ root }) => root.name === list) : [];
  if (columns?.length) return columns;
  const [, owner] = bare.match(form`(?:${ITEMS}) (?:(?:of|in) )?(.+)`) ?? [];
  if (owner) return subjects(context, owner);
  if (/^((binary |search )*trees?|(linked )?lists?|nodes?( values?)?|BST|graph)$/i.test(bare)) {
    if (names.nodes().length > 0) return names.nodes();
  }
  if (/^(strings|words?)$/i.test(bare)) {
    const texts = names.args.filter(({ leaf }) => leaf.shape === "string");
    return texts.length > 0 ? texts : undefined;
  }
  const [, kind] = phrase.match(/^(?:each|both) (array|string)s?$/i) ?? [];
  if (kind) {
    return names.args.filter((one) => kind === "array" ? one.isList : one.shape === "string");
  }
  if (/^graph$/i.test(bare)) return names.parts("edges");
  const isVague = form`${ITEMS}|${EDGES}|array|input|matrix`.test(bare);
  return names.parts(`${bare}s`) ??
    (isVague ? sole(names.args.filter(({ isList }) => isList)) : undefined);
}

/** The list of a graph's edges, by its name or as the only list of rows. */
export function edgeLists(context: Context, phrase: string): Part[] | undefined {
  const rows = context.names.args.filter(traits.isRows);
  return subjects(context, phrase) ?? context.names.parts("edges") ?? sole(rows);
}

/** The letters of a string, or the values that a number or a string may be. */
export function membership(part: Part, phrase: string, isWhole: boolean): Claim[] | undefined {
  const { leaf } = part, options = optionsIn(phrase), letters = lettersIn(phrase);
  if (leaf.shape === "number") {
    const numbers = options ?? (letters?.match(/^\d+$/) ? [...letters] : undefined);
    const isNumeric = numbers?.every((one) => /^-?\d+$/.test(String(one)));
    return isNumeric ? [[{ part: leaf, options: numbers!.map(Number) }]] : undefined;
  }
  if (leaf.shape !== "string" && leaf.shape !== "letter") return undefined;
  const readings: Claim = letters
    ? [{ part: leaf.shape === "letter" ? leaf.parent! : leaf, letters }]
    : [];
  // "Each word consists of letters" leaves out the spaces between words.
  if (letters && leaf.values.flat().join().includes(" ")) {
    readings.push({ part: leaf, letters: `${letters} `, wrapper: ["singleSpaced"] });
  }
  const isOneOf = options && leaf.shape === "string" && (isWhole || part !== leaf);
  if (isOneOf) readings.unshift({ part: leaf, options: options.map(String) });
  return readings.length > 0 ? [readings] : undefined;
}

/** A list's items, unless the sentence is about an item already. */
function itemOf(part: Part, subject: string): Part {
  const isEach = /^(all|each|every)\b/i.test(subject) && !/\b(of|in) /.test(subject);
  const isColumn = typeof part.step === "number" && !/\b(characters|letters)\b/.test(subject);
  const isItem = part.parent &&
    (isEach || isColumn || !part.at("each") || (!part.isList && !/\b(of|in) /.test(subject)));
  return isItem ? part : part.at("each") ?? part;
}

/** "All … are distinct", which may be about items, cells or edges. */
export function distinct(part: Part, [subject]: string[], { isDirected }: Context): Claim[] {
  const item = itemOf(part, subject), [, row] = item.path;
  if (item === part && row?.step === "each" && item.parent === row && item.step === "each") {
    return [traits.uniqueCells(part.root)];
  }
  if (!item.isList) return [traits.uniqueness(item)];
  if (/\b(integers|numbers|values|cells)\b/.test(subject)) return [traits.uniqueCells(part)];
  const isEdges = new RegExp(`\\b(${EDGES})\\b`).test(subject);
  return [isEdges ? traits.noRepeatedEdges(item.parent!, isDirected) : traits.uniqueness(item)];
}
