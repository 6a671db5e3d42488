/** Finds the parts that a sentence is about. */
import { itemsIn } from "../brackets.ts";
import type { Callable, Interface } from "../interface.ts";
import type { Page } from "../page.ts";
import type { Part } from "../parts.ts";
import type { Vocabulary } from "./terms.ts";

/** A statement, as far as it is known before any constraint is read. */
export interface Context {
  id: string;
  title: string;
  page: Page;
  names: Vocabulary;
  solution: Interface;
  /** For a sentence that describes a method: that method. */
  method?: Callable;
  /** The whole description. */
  prose: string;
  /** The description and the constraints. */
  statement: string;
  /** Hears the name of each rule that reads a sentence. */
  onRule?(name: string): void;
  /** Whether an edge from a to b is another than one from b to a. */
  isDirected: boolean;
}

export const ITEMS =
  "values?|elements?|integers?|numbers?|strings?|words?|characters?|letters?|digits?|entries|" +
  "pairs?|tuples?|points?|coordinates?|positions?|nodes?|node values?|names?|items?";
export const EDGES = "edges?|roads?|connections?|highways?|links?|flights?|paths?|pairs?";

function sole(parts: Part[]): Part[] | undefined {
  return parts.length === 1 ? parts : undefined;
}

/** What "All the values of a and b", "Each point" or "the tree" is about. */
export function subjects(context: Context, phrase: string): Part[] | undefined {
  const { names } = context;
  const bare = phrase.replace(/^((all|any|each|every|both)( of)? )?(the )?(given |input )?/i, "")
    .replace(" or ", ", ");
  const own = itemsIn(
    bare.replace(
      /^(arrays?|strings?|matrix) (?!of|in)|(?<!and|,) (array|combined|names?|values?)$/i,
      "",
    ),
  )
    .map((term) => names.parts(term));
  if (own.every((parts) => parts !== undefined)) return own.flat();
  const [row, matrix = "matrix"] = bare.match(/^rows?(?: (?:in|of) (.+))?$/i) ?? [];
  if (row) return subjects(context, matrix)?.map((part) => part.at("each") ?? part);
  const [, column, list] = bare.match(/^(\w+) (?:in|of) (\w+)$/) ?? [];
  const columns = column ? names.parts(column)?.filter(({ root }) => root.name === list) : [];
  if (columns?.length) return columns;
  const [, owner] = bare.match(new RegExp(`^(?!number of)(?:${ITEMS}) (?:(?:of|in) )?(.+)`, "i")) ??
    [];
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
  const isVague = new RegExp(`^(${ITEMS}|${EDGES}|array|input|matrix)$`, "i").test(bare);
  return names.parts(`${bare}s`) ??
    (isVague ? sole(names.args.filter(({ isList }) => isList)) : undefined);
}
