/**
 * Promises that are worded in many ways. Each kind is told by its key words, wherever they stand,
 * and is about the arguments that the sentence names, or else the only one that it could be about.
 */
import { LOWERCASE } from "@shared/authoring/schema.ts";
import { operation, refTo } from "../expression.ts";
import { type Claim, compared, NO_CLAIMS, type Trait, UNREAD } from "../facts.ts";
import type { Part } from "../parts.ts";
import { lettersIn } from "./alphabets.ts";
import { argsIn } from "./definitions.ts";
import { type Context, edgeLists } from "./subjects.ts";
import * as traits from "./traits.ts";

export interface Said {
  text: string;
  /** The words that showed the kind, and the groups of its pattern. */
  match: string[];
  /** The arguments that it names, in its order. */
  named: Part[];
  /** The lists and strings that it is about. */
  topics: Part[];
  context: Context;
}

/** Returning nothing leaves the sentence to the next kind. */
type Reader = (said: Said) => Claim[] | undefined;

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
const NUMBER = String.raw`\d+|an?|${NUMBERS.join("|")}`;

function numberIn(word: string): number {
  const times = ["once", "twice", "thrice"].indexOf(word) + 1;
  return times || Number(word) || (/^an?$/.test(word) ? 1 : NUMBERS.indexOf(word.toLowerCase()));
}

const isNumbers = (part: Part): boolean =>
  part.at("each")?.shape === "number" && part.shape !== "tree";
const isText = (part: Part): boolean => part.leaf.shape === "string";
const isTree = (part: Part): boolean => part.shape === "tree";
const isMatrix = (part: Part): boolean =>
  part.leaf.shape === "number" && part.leaf.path.length === 3;

/** The same claims for each topic that `fits`. */
function each(fits: (part: Part) => boolean, claims: (part: Part, said: Said) => Claim[]): Reader {
  return (said) => {
    const all = said.context.names.args.filter(fits), own = said.topics.filter(fits);
    const isAboutAll = said.topics.length === 0 &&
      (all.length === 1 || /^(each|both)\b/i.test(said.text));
    const parts = isAboutAll ? all : own;
    return parts.length > 0 ? parts.flatMap((part) => claims(part, said)) : undefined;
  };
}

const wrapped = (
  part: Part,
  ...wrapper: NonNullable<Trait["wrapper"]>
): Claim[] => [[{ part, wrapper }]];

function answerRange(
  { match: [, bits, sign, limit], context: { names, solution } }: Said,
): Claim[] | undefined {
  if (solution.methods || !JSON.stringify(solution.result).includes('"number"')) return undefined;
  const [most] = bits
    ? [2 ** Math.min(53, Number(bits) - 1) - 1]
    : names.term(limit.replaceAll(",", "")) ?? [];
  if (typeof most !== "number") return undefined;
  const high = Math.min(Number.MAX_SAFE_INTEGER, /than$/.test(sign ?? "") ? most - 1 : most);
  return [[{ answers: [-Math.min(high + 1, Number.MAX_SAFE_INTEGER), high] }]];
}

export function trees({ names }: Context): Claim[] {
  const edges = names.args.filter(({ name }) => /^(edge|road|parent|par$|connection)/.test(name));
  if (edges.length > 0) return edges.flatMap(traits.treeShape);
  const [list, ...more] = names.args.filter((one) => one.at("each") && !/^quer/.test(one.name));
  if (!list || names.nodes().length > 0) return NO_CLAIMS;
  const rows = [list, ...more].filter(isMatrix);
  return rows.length === 1 ? traits.treeShape(rows[0]) : [UNREAD];
}

/** A graph is a list of edges, or the neighbours of each node. */
function graph(kind: "undirected" | "connected" | "acyclic"): Reader {
  return ({ context, text }) => {
    if (context.names.args.some(({ shape }) => shape === "graph")) return NO_CLAIMS;
    const { names, isDirected } = context, lists = names.args.filter(isMatrix);
    const neighbours = lists.find(({ name }) => /^(graph|adj|friends|neighbo)/.test(name));
    if (neighbours) {
      const limits = [neighbours.at("each")!.at("length")!, neighbours.leaf]
        .flatMap((
          one,
        ) => [[compared(0, "<=", one)], [compared(one, "<", neighbours.at("length")!)]]);
      return [...wrapped(neighbours, "adjacency", `"${kind}"`), ...limits];
    }
    const [edges] = edgeLists(context, "edges") ?? [];
    if (!edges || !traits.isRows(edges) || !isMatrix(edges) || kind === "undirected") return;
    if (kind === "acyclic") return isDirected ? wrapped(edges, "acyclic") : undefined;
    const count = names.args.find(({ name, shape }) =>
      shape === "number" && /^(n|num[A-Z]\w*)$/.test(name)
    );
    if (!count || /\b(strongly|directed)\b/.test(`${text} ${context.prose}`)) return undefined;
    return [
      [compared(operation("-", refTo(count), 1), "<=", edges.at("length")!)],
      wrapped(edges, "connected", count, String(traits.firstNodeOf(edges)))[0],
    ];
  };
}

const COUNTED_FILLER =
  /\b(characters?|cells?|letters?|symbols?|values?|elements?|occurrences?|digits?|of|with|equal to|and|in|the|an?|grid|matrix|string|array|board)\b|\w+(\[\w\])+|[ ,=]/g;

/** The sets of values that a phrase counts, each by itself: "'S' and 'T'", "dots", "water cell". */
function countedIn(phrase: string, item: Part, isLowerBound: boolean): (string | number)[][] {
  const seen = [...new Set(item.values.flat())] as (string | number)[];
  const literal = /['"](.)['"](?:s\b)?|(?<![\w[])(-?\d+)(?:'?s\b)?/g;
  if (phrase.replace(literal, "").replace(COUNTED_FILLER, "") === "") {
    return [...phrase.matchAll(literal)].map(([, letter, digits]) => letter ?? digits)
      .map((value) => [item.shape === "number" ? Number(value) : value]);
  }
  const letters = item.shape === "letter" && lettersIn(phrase.replace(/\bdots?\b/, "'.'"));
  if (letters) return [[...letters]];
  if (!isLowerBound) return [];
  if (item.shape === "letter" && /^ ?(word|token)s?( in)? ?$/.test(phrase)) {
    return [seen.filter((one) => /\w/.test(`${one}`))];
  }
  // Whichever value the noun stands for, every example has it.
  const isNoun = /^( [a-z-]+){1,3}( in( the \w+)?)? ?$/.test(phrase) && seen.length <= 4 &&
    !/\b(valid|pair|path|way|answer|solution|sub\w+|rows?|columns?|of)\b/.test(phrase);
  return seen.filter((one) => isNoun && item.values.every((own) => own.includes(one))).map((
    one,
  ) => [one]);
}

/** "There is exactly one 'S'", "at least three 1's in grid". */
function counted({ match: [, bound, amount, rest], topics }: Said): Claim[] | undefined {
  const [part] = topics;
  if (topics.length !== 1) return undefined;
  const count = numberIn(amount), isLowerBound = /least/.test(bound);
  const range = `[${/most/.test(bound) ? 0 : count}, ${isLowerBound ? Infinity : count}]`;
  const item = part.shape === "string" ? part.at("each")! : part.leaf;
  const phrase = rest.replace(new RegExp(String.raw`\b${RegExp.escape(part.name)}\b(?!\[)`), "");
  const sets = countedIn(phrase, item, isLowerBound);
  const other = item.values.flat().find((one) => !sets.flat().includes(one as string));
  const more = isLowerBound || other === undefined ? [] : [JSON.stringify(other)];
  return sets.length === 0
    ? undefined
    : sets.flatMap((set) => wrapped(part, "occurring", JSON.stringify(set), range, ...more));
}

/** "target occurs in nums", "val is not in the tree", "each value of a appears in b". */
function member({ text, named, context: { names } }: Said): Claim[] | undefined {
  const pool = /\b(tree|BST|list)\b/.test(text) && !named.at(-1)?.at("each")
    ? names.nodes()[0]
    : named.at(-1);
  const wanted = named.filter((part) => part !== pool);
  if (!pool?.at("each") || wanted.length === 0 || named.some(({ call }) => call)) return undefined;
  if (/\b(if|least (?!once)|most|exactly|only|edge|sub\w+|prefix)\b/.test(text)) return undefined;
  const isAbsent = /\b(not|no|never)\b|n't/.test(text);
  if (pool.leaf.path.length > 2 || (isAbsent && wanted.some((part) => part.at("each")))) {
    return undefined;
  }
  return wanted.filter(({ isReference }) => !isReference).flatMap(({ name, leaf }): Claim[] => [
    [{
      names: [name, pool.name],
      promise: `${name} is ${isAbsent ? "not " : ""}in ${pool.name}`,
      test: `${isAbsent ? "!" : ""}isSame(${name}, among(${name}, ${pool.name}))`,
      repair: isAbsent
        ? undefined
        : `input.${name} = among(input.${name}, input.${pool.name}, random);`,
    }],
    ...pool.isList && !isAbsent ? [[{ part: leaf, like: pool.leaf }]] : [],
  ]);
}

/** Two lists or strings with the same items. */
function rearranged({ named: [a, b, ...more] }: Said): Claim[] | undefined {
  if (!b?.at("each") || !a.at("each") || more.length > 0 || a.call || isTree(a)) return undefined;
  const sorted = ({ name }: Part): string => `[...${name}].sort()`;
  return [[compared(a.at("length")!, "==", b.at("length")!)], [{
    names: [a.name, b.name],
    promise: `${a.name} is a rearrangement of ${b.name}`,
    test: `isSame(${sorted(a)}, ${sorted(b)})`,
    repair: `input.${a.name} = random.shuffled([...input.${b.name}])${
      a.isList ? "" : '.join("")'
    };`,
  }]];
}

/** How often values occur: "exactly one repeats", "all but one appear twice", "a majority". */
function repeats(part: Part, { text }: Said): Claim[] {
  const [, times] =
    text.match(/(?:appears?|occurs?) (?:exactly |only )?(once|twice|\w+(?= times))/) ?? [];
  const [, but] =
    text.match(/\b(?:except|but)(?: for)?(?: exactly| precisely| only)? (one|two|a single)\b/) ??
      [];
  const [, most] = text.match(/\bat most (twice|\w+(?= times))|once or (?=twice)/) ?? [];
  if (/majority/.test(text)) return wrapped(part, "withMajority");
  if (but && numberIn(times ?? "") > 1) {
    return wrapped(part, "allRepeatBut", `${numberIn(times)}`, but === "two" ? "2" : "1");
  }
  if (/\bat most|once or twice/.test(text)) {
    return numberIn(most ?? "twice") > 0
      ? wrapped(part, "atMostTimes", `${numberIn(most ?? "twice")}`)
      : [UNREAD];
  }
  if (!/\b(one|a single)\b/.test(text)) {
    return times === "twice" && /\b(each|every|all)\b/i.test(text)
      ? wrapped(part, "allRepeatBut", "2", "0")
      : [UNREAD];
  }
  if (/\bn times\b|\bhalf\b/.test(text)) return wrapped(part, "oneRepeats", '"half"');
  const isOne = /\b(exactly|only|precisely) one\b|\bexcept\b/i.test(text) &&
    !/%|missing|\btwice/.test(text);
  return isOne ? wrapped(part, "oneRepeats") : [UNREAD];
}

function height(part: Part, { match: [, limit], context }: Said): Claim[] {
  const [most] = context.names.term(limit) ?? [];
  if (typeof most !== "number") return [UNREAD];
  return part.shape === "n-ary" ? [[{ part, height: most }]] : wrapped(part, "ofHeight", `${most}`);
}

function numbers(wrapper: string): Reader {
  return ({ named, topics, text }) => {
    const parts = (named.length > 0 ? named : topics).map(({ leaf }) => leaf);
    const isPlain = parts.length > 0 && parts.every(({ shape }) => shape === "number") &&
      !/\b(least|number of|length|size)\b|[+-] ?\d/.test(text);
    return isPlain ? parts.flatMap((part) => wrapped(part, wrapper)) : undefined;
  };
}

/** These narrow one argument, and are also read where the prose says what is given. */
export const QUALITIES: [RegExp, Reader][] = [
  [/\brotated\b/i, each(isNumbers, (part) => [[{ part, sorted: true, wrapper: ["rotated"] }]])],
  [/\b(mountain array|bitonic)\b/i, each(isNumbers, (part) => wrapped(part, "mountain"))],
  [
    /\b(complete|perfect|full)(?= binary tree)/i,
    each(isTree, (part, { match }) => wrapped(part, "shaped", `"${match[1].toLowerCase()}"`)),
  ],
  [
    /\b(DAG|acyclic|no (directed )?cycles?|not (contain|have) (any |a )?cycles?)\b/i,
    graph("acyclic"),
  ],
  [
    /\b(?<!not (be |necessarily )?)connected(?=,| (\w+ ){0,2}graph|$| and)|\b(reach(able|ed)?|travel)\b.*\b(each|any|every|all|an) ?other\b|\bpath between (any|every|each)\b/i,
    graph("connected"),
  ],
  [
    /\b(non-?overlapping|disjoint)\b|\b(do(es)? not|never|no two .*) (overlap|intersect)\b/i,
    each(
      (part) =>
        isMatrix(part) && part.values.flat(2).every((row) => (row as number[]).length === 2),
      (
        part,
      ) => [
        wrapped(part, "disjoint").concat(wrapped(part, "disjoint", "{ touching: true }")).flat(),
      ],
    ),
  ],
  [
    /\b(valid|balanced|well-formed) (parenthes[ei]s|bracket)/i,
    each(isText, ({ leaf }) => wrapped(leaf, "balanced")),
  ],
  [
    /\b(is|be|are) (an? )?palindrom\w+|\bpalindromic string/i,
    each(isText, ({ leaf }) => wrapped(leaf, "palindrome")),
  ],
  [
    /(format )?"?\bHH:MM\b(?!:)"?( format)?/i,
    each(isText, ({ leaf }) => [
      [compared(leaf.at("length")!, "==", 5)],
      [{ part: leaf, letters: "0123456789:", wrapper: ["clockTime"] }],
    ]),
  ],
  [
    /\b(sorted|order).*\brow\S* and column\S*|\brows and (the )?columns .*\b(sorted|order)\b.*/i,
    each(
      isMatrix,
      (part, { text }) => wrapped(part, "sortedCells", `${traits.isDescending(text)}`),
    ),
  ],
  [/\b(anagrams?|permutations?|rearrangements?|shuffle) of\b/i, rearranged],
  [/\bprime\b/i, numbers("prime")],
  [/\bpowers? of (2|two)\b/i, numbers("powerOfTwo")],
  [
    /\bseparated by (a |one |exactly one )?(single )?spaces?|\b(single|exactly one) spaces? between\b/i,
    each(isText, (part) => [traits.singleSpaced(part)]),
  ],
  [
    /(\bno|\bnot|n't|\bwithout)\b.*\bleading (zero|0)\w*/i,
    each(
      (part) => part.leaf.values.flat().every((one) => /^\d+$/.test(`${one}`)) && !!part.at("each"),
      (part) => [traits.noLeadingZero(part)],
    ),
  ],
  [
    /\b(each|every|all)\b.*\b(appears?|occurs?) (exactly |at most |only )?(twice|once or twice|\w+ times|once,? except)\b.*|\bmajority element\b|\b(one|a single)\b.*\b(repeat|duplicate)\w*.*/i,
    each(isNumbers, repeats),
  ],
];

const KINDS: [RegExp, Reader][] = [
  [
    /\b(?:answers?|results?|output|return(?:ed)? value|^the (?:nth|kth|number of (?=.*\bfit)))\b(?!.*\bintermediate)(?:.*?\b(32|64)[- ]bit|[\w ]*?(<=|or equal to|at most|exceed|less than|range \[\d+,) ?(\d[\d *^,-]*)\]?$)/i,
    answerRange,
  ],
  [
    /\b(?:depth|height) of (?:the|each) [\w -]*tree\b.*?(?:exceed|equal to|most|,|<=) ?(\d[\d *^]*)\]?$/i,
    each(({ isNodes }) => isNodes, height),
  ],
  [
    /^if (\w+)\[(\w)\] contains (\w), (?:then )?\1\[\3\] (?:also )?contains \2$/i,
    graph("undirected"),
  ],
  [
    /\b(exactly one|only one|a unique) (simple )?path between (any|every|each)\b/i,
    (said) => graph("connected")(said)?.concat(trees(said.context)),
  ],
  ...QUALITIES,
  [
    /^no two (adjacent|consecutive|neighbou?ring) \w+( in \w+)? (are|have) (equal|the same( value)?)$/i,
    each(isNumbers, (part) => [traits.unequalNeighbours(part)]),
  ],
  [
    /\b(represents?|describes?|forms?) an? (valid )?(rooted |undirected )?tree$/i,
    ({ context }) => trees(context),
  ],
  [
    /\b(same|equal) length|\.length are (all )?(equal|the same)/i,
    ({ topics, text }) => / and .* (are|is) /.test(text) ? undefined : traits.sameLengths(topics),
  ],
  [
    /^all\b.* (and|combined)\b.* (unique|distinct)$/i,
    ({ topics: [a, b, ...more] }) =>
      b?.isList && a.isList && more.length === 0
        ? [...[a, b].map((list) => traits.uniqueness(list.at("each")!)), traits.apart(a, b)]
        : undefined,
  ],
  [
    /\b(each|every|all)\b[\w ]* (lowercase (English )?letters?|letters? (in|of) the (English )?alphabet)\b.* exactly once/i,
    each(
      ({ shape }) => shape === "string",
      (part) => [[{ part, letters: LOWERCASE, distinct: true }]],
    ),
  ],
  [
    new RegExp(
      String
        .raw`^(?:(?:there|\S+|the \w+) (?:is|are|will be|contains?|has) )?(exactly|only|at least|at most) (${NUMBER})\b(.*)`,
      "i",
    ),
    counted,
  ],
  [
    /\b(exists?|occurs?|appears?|present|(is|are|be) in|is one of|(an|some) element of|one of the (nodes|values|elements))\b/i,
    member,
  ],
  [
    /\b(no two|no 2|all|each|every)\b.*\b(same|unique|distinct|different) (cell|square|point|position|location|coordinate|place)/i,
    each(traits.isRows, (part) => [traits.noRepeatedEdges(part, true)]),
  ],
  [
    /^(all|each|every)( of)?( the)?( [\w-]+){1,3} (is|are) (unique|distinct)$|^no two \w+ are (exactly )?(the same|equal|identical)$/i,
    each((part) => part.isList && !part.call, (part, { text }) => [
      part.leaf.parent === part || /\b(pairs|points)\b/.test(text)
        ? traits.uniqueness(part.at("each")!)
        : UNREAD,
    ]),
  ],
  [
    /\bvalid index\b/,
    ({ named }) => named[0]?.declaredShape === "cycle-at" ? NO_CLAIMS : undefined,
  ],
];

/** What `read` gets, where a sentence matches its pattern. */
export function saidIn(text: string, match: string[], context: Context): Said {
  const at = ({ spellings }: Part): number =>
    Math.max(
      ...spellings.map((name) => text.search(new RegExp(String.raw`\b${RegExp.escape(name)}\b`))),
    );
  const own = context.names.parts(text.match(/^_\d+_/)?.[0] ?? "");
  const named = own ?? argsIn(text, context.names).sort((a, b) => at(a) - at(b));
  const hasItems = (part: Part): boolean => !!part.at("each");
  const all = context.names.args.filter(hasItems);
  const isSole = all.length === 1 || all.every(({ isNodes }) => isNodes);
  const topics = named.some(hasItems) ? named.filter(hasItems) : isSole ? all : [];
  return { text, match, named, topics, context };
}

export function readPromise(context: Context, text: string): Claim[] | undefined {
  for (const [pattern, read] of KINDS) {
    const match = text.match(pattern), claims = match && read(saidIn(text, match, context));
    if (claims) return claims;
  }
}
