/** What a rule is, and the parts that rules are built from. */
import type { Claim, Wrapper } from "../facts.ts";
import type { Part } from "../parts.ts";
import type { Context } from "./subjects.ts";

/** A sentence that matches one of a rule's patterns. */
export interface Said extends Context {
  text: string;
  /** What the pattern matched. */
  match: string;
  groups: Record<string, string>;
  /** The group `subject`, or else the lists and strings that the sentence could be about. */
  parts: Part[];
  /** The arguments that it names, in its order. */
  named: Part[];
  /** Reads another sentence. */
  read(text: string): Claim[];
}

/** Returning nothing says that the sentence is not of this kind after all. */
export type Reader = (said: Said) => Claim[] | undefined;

/** Its patterns are matched against a sentence in plain words: see `wording.ts`. */
export interface Rule {
  /** A sentence that this rule reads. `rules_test.ts` tries it. */
  example: string;
  /** Whole sentences. */
  forms?: RegExp[];
  /** Key words anywhere in a promise that no form reads, or in "You are given …". */
  words?: RegExp[];
  /** Words that count only in "You are given …", where they may be part of the story. */
  adjectives?: RegExp;
  read: Reader;
}

/** Builds a pattern for a whole sentence. "@" stands for the group `subject`. */
export function form(text: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(`^(?:${String.raw(text, ...parts).replace("@", "(?<subject>.+?)")})$`, "i");
}

/** Claims for every part, or else none at all. */
export function about(claims: (part: Part, said: Said) => Claim[] | undefined): Reader {
  return (said) => {
    const all = said.parts.map((part) => claims(part, said));
    return all.length > 0 && all.every((one) => one !== undefined) ? all.flat() : undefined;
  };
}

/** Claims for those of the parts that `fit`. */
export function each(fits: Test, claims: (part: Part, said: Said) => Claim[]): Reader {
  return (said) => about(claims)({ ...said, parts: said.parts.filter(fits) });
}

export function wrapped(part: Part, ...wrapper: Wrapper): Claim[] {
  return [[{ part, wrapper }]];
}

type Test = (part: Part) => boolean;
export const isNumbers: Test = (part) => part.at("each")?.shape === "number" && !isTree(part);
export const isText: Test = ({ leaf }) => leaf.shape === "string";
export const isTree: Test = ({ shape }) => shape === "tree";
export const isMatrix: Test = ({ leaf }) => leaf.shape === "number" && leaf.path.length === 3;
