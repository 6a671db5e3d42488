/** Rules for the order of a list's items, and for which values it has. */
import { call, code, fields, method, name } from "../../code.ts";
import { operation, refTo } from "../../expression.ts";
import { type Claim, compared, NO_CLAIMS, UNREAD } from "../../facts.ts";
import type { Part } from "../../parts.ts";
import { lettersIn } from "../alphabets.ts";
import { about, each, form, isMatrix, isNumbers, type Rule, type Said, wrapped } from "../rule.ts";
import { EDGES, ITEMS } from "../subjects.ts";
import { noRepeatedEdges, ordering, uniqueness } from "../traits.ts";

const ORDER = "(?:strictly |non-?)?(?:(?:in|de)creasing|(?:a|de)scending)";

function isDescending(phrase: string): boolean {
  return /de(creasing|scending)/i.test(phrase) !==
    /non-?(in|de|a)(creasing|scending)/i.test(phrase);
}

/** Of one part, which may stand for its items, its cells or its edges. `noun` is what the sentence calls them. */
function distinct(part: Part, noun: string, isDirected: boolean): Claim {
  const isOfItems = / (of|in) /.test(noun);
  const isItem = part.parent &&
    (!part.at("each") || (!isOfItems && (!part.isList || /^(all|each|every)\b/i.test(noun))) ||
      (typeof part.step === "number" && !/\b(characters|letters)\b/.test(noun)));
  const item = isItem ? part : part.at("each") ?? part;
  const isCells = item.isList
    ? /\b(integers|numbers|values|cells)\b/.test(noun)
    : item === part && item.step === "each" && item.parent!.step === "each";
  if (isCells) return isMatrix(part.root) ? wrapped(part.root, "distinctCells")[0] : UNREAD;
  const isEdges = item.isList && new RegExp(`\\b(${EDGES})\\b`).test(noun);
  return isEdges ? noRepeatedEdges(item.parent!, isDirected) : uniqueness(item);
}

const lengthsOf = (parts: Part[]): Part[] => parts.flatMap((part) => part.at("length") ?? []);

/** Gives one length to those of the parts that are equally long in every example. */
function ties(parts: Part[]): Claim[] {
  const groups = Map.groupBy(
    lengthsOf(parts),
    ({ values }) => values.map((all) => [...new Set(all)]).join(),
  );
  return [...groups.values()].flatMap(([a, ...others]) =>
    others.map((b) => [compared(a, "==", b)])
  );
}

/** Two lists with no item in common. */
function apart({ name: a }: Part, { name: b }: Part): Claim {
  const rest = call("without", name(b), name(a));
  return [{
    promise: `${a} and ${b} have no item in common`,
    test: call("isSame", name(b), rest),
    repair: code("=", name(b), rest),
  }];
}

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

function numberIn(word: string): number {
  const times = ["once", "twice", "thrice"].indexOf(word) + 1;
  return times || Number(word) || (/^an?$/.test(word) ? 1 : NUMBERS.indexOf(word.toLowerCase()));
}

const COUNTED_FILLER =
  /\w+(\[\w\])+|\b(characters?|cells?|letters?|symbols?|values?|elements?|occurrences?|digits?|of|with|equal to|and|in|the|an?|grid|matrix|string|array|board)\b|[ ,=]/g;

/** The sets of values that a phrase counts, each by itself: "'S' and 'T'", "vowel", "water cell". */
function countedIn(phrase: string, item: Part, isLowerBound: boolean): (string | number)[][] {
  const seen = [...new Set(item.values.flat())] as (string | number)[];
  const literal = /['"](.)['"](?:s\b)?|(?<![\w[])(-?\d+)(?:'?s\b)?/g;
  if (phrase.replace(literal, "").replace(COUNTED_FILLER, "") === "") {
    return [...phrase.matchAll(literal)].map(([, letter, digits]) => letter ?? digits)
      .map((value) => [item.shape === "number" ? Number(value) : value]);
  }
  const letters = item.shape === "letter" &&
    lettersIn(phrase.replace(/\b(word|token)s?\b/, "letter").replace(/\bdots?\b/, "'.'"));
  if (letters) return [[...letters].filter((one) => !isLowerBound || seen.includes(one))];
  // A noun such as "water cell" stands for some value that every example has, so each is required.
  const isNoun = isLowerBound && /^( [a-z-]+){1,3}( in( the \w+)?)? ?$/.test(phrase) &&
    seen.length <= 4 &&
    !/\b(valid|pair|path|way|answer|solution|sub\w+|rows?|columns?|of)\b/.test(phrase);
  return seen.filter((one) => isNoun && item.values.every((own) => own.includes(one))).map((
    one,
  ) => [one]);
}

function repeats(part: Part, { text }: Said): Claim[] {
  const [, times = ""] =
    text.match(/(?:appears?|occurs?) (?:exactly |only )?(once|twice|\w+(?= times))/) ?? [];
  const [, but] =
    text.match(/\b(?:except|but)(?: for)?(?: exactly| precisely| only)? (one|two|a single)\b/) ??
      [];
  if (/majority/.test(text)) return wrapped(part, "withMajority");
  if (but && numberIn(times) > 1) {
    return wrapped(part, "allRepeatBut", numberIn(times), but === "two" ? 2 : 1);
  }
  if (!/\b(one|a single)\b/.test(text) || /at most/.test(text)) return [UNREAD];
  if (/\bn times\b|\bhalf\b/.test(text)) return wrapped(part, "oneRepeats", "half");
  const isOne = /\b(exactly|only|precisely) one\b|\bexcept\b/i.test(text) &&
    !/%|missing|\btwice/.test(text);
  return isOne ? wrapped(part, "oneRepeats") : [UNREAD];
}

export const LIST_RULES: Record<string, Rule> = {
  // The names of the columns were taken beforehand.
  columns: {
    example: "g[i] = [x, y]",
    forms: [form`(?<subject>[\w[\]]+) ==? ?[[(](?<columns>[\w ,]+)[\])]`],
    read: about((row, { groups }) =>
      row.isList
        ? [[compared(row.at("length")!, "==", groups.columns.split(",").length)]]
        : undefined
    ),
  },
  "same length": {
    example: "a and b have the same length",
    words: [
      /\b(same|equal)[- ](length|size)s?\b|\.length is (all )?(equal|the same)|\bsquare(?= matrix| grid)/i,
    ],
    read({ parts, match, text, names }) {
      if (/ (length|size) and (is|has) /.test(text)) return undefined;
      const rows = parts.flatMap((part) => part.at("each") ?? []);
      const own = ties(match === "square" ? [...parts, ...rows] : parts);
      if (own.length > 0) return own;
      // Or else it is about the items of each.
      const inner = lengthsOf(rows).filter(({ isSteady }) => isSteady), others = ties(names.args);
      for (const length of inner) length.isUniform = true;
      return inner.length > 0 ? NO_CLAIMS : others[0] && others;
    },
  },
  distinct: {
    example: "All the values of a are unique",
    forms: [
      form`@ (?:is (?:all )?(?:distinct|different)|(?:occurs?|appears?) (?:at most|only) (?:once|one time)(?: in the input)?)`,
      form`@ has (?:all |a )?(?:distinct|different) (?:positive )?(?<items>${ITEMS})(?: only)?`,
      form`@ has no (?<items>duplicate|repeat)\w*(?: (?:${ITEMS}))?`,
      form`no (?<items>${ITEMS}) (?:occurs|appears) more than once in @`,
      form`no two @ is (?:exactly )?(?:the same|equal|identical)`,
    ],
    adjectives: /\b(distinct|(without|no) duplicates?)\b/i,
    read({ parts, groups: { subject, items }, isDirected }) {
      if (!subject) return parts[0] && parts.map((part) => uniqueness(part.at("each")!));
      const noun = items ? `${items} of ${subject}` : subject;
      const isSingle = (part: Part): boolean =>
        !part.parent && !(/ (of|in) /.test(noun) ? part.at("each") : part.isList);
      if (parts.every(isSingle)) {
        return parts[1] &&
          parts.flatMap((a, i) => parts.slice(i + 1).map((b) => [compared(a, "!=", b)]));
      }
      // Of two lists it may mean that they share no value either, which only examples can refute.
      const [a, b] = parts.map((part) => part.at("each")?.values);
      const isApart = b && /^all .* and /i.test(noun) && parts.every(({ parent }) => !parent) &&
        a?.every((own, i) => !own.some((one) => b[i].map(String).includes(String(one))));
      return [
        ...parts.map((part) => distinct(part, noun, isDirected)),
        ...isApart ? [apart(parts[0], parts[1])] : [],
      ];
    },
  },
  sorted: {
    example: "a is sorted in strictly increasing order",
    forms: [
      form`@ (?:is|forms?) (?:(?:sorted )?in (?:an? )?${ORDER} order|sorted|(?:an? )?${ORDER}(?: array| sequence)?)`,
      form`.+? is sorted (?:in (?:an? )?${ORDER} order )?(?:of|by|based on|according to) (?:the |their )?(?<subject>\w+)(?: in ${ORDER} order)?`,
    ],
    adjectives: new RegExp(String.raw`\b((sorted )?(in (an? )?)?${ORDER}( order)?|sorted)\b`, "i"),
    read: about((part, { match, groups }) => {
      const item = part.at("each") ?? part;
      // "A sorted list of intervals" leaves open what they are sorted by.
      if (!groups.subject && item.isList && !item.isNodes) return undefined;
      const order = { distinct: /strictly/i.test(match), descending: isDescending(match) };
      return [ordering(!groups.subject && item.isNodes ? item.leaf : item, order)];
    }),
  },
  "sorted matrix": {
    example: "grid is sorted both row-wise and column-wise",
    words: [
      /\b(sorted|order).*\brow\S* and column\S*|\brows and (the )?columns .*\b(sorted|order)\b.*/i,
      /\bfirst \w+ of each row is (?<rowByRow>greater|larger) than the last \w+ of the previous row/i,
    ],
    read: each(isMatrix, (part, { text, groups: { rowByRow } }) => {
      if (rowByRow) return wrapped(part, "sortedRowByRow");
      return wrapped(part, "sortedCells", isDescending(text));
    }),
  },
  // Of the numbers from 0 or from 1, whichever the examples start at.
  permutation: {
    example: "a is a permutation of [1, a.length]",
    forms: [
      form`@ is (?:a )?permutations?(?: of (?:all )?(?:the )?(?:n )?(?:integers|numbers)?(?: ?(?:from|in the range|between))? ?(?:\[?[01]\b[\w\s,.[\]-]*)?)?`,
    ],
    adjectives: /\bpermutations?\b/i,
    read: about((list) => {
      const item = list.at("each");
      if (item?.shape !== "number") return undefined;
      const first = item.values.flat().includes(0) ? 0 : 1;
      const last = operation("+", refTo(list.at("length")!), first - 1);
      return [uniqueness(item), [compared(first, "<=", item)], [compared(item, "<=", last)]];
    }),
  },
  rearrangement: {
    example: "s is an anagram of t",
    words: [/\b(anagrams?|permutations?|rearrangements?|shuffle) of\b/i],
    read({ named: [a, b, ...more] }) {
      if (!b?.at("each") || !a.at("each") || more.length > 0 || a.call || a.shape === "tree") {
        return undefined;
      }
      const [own, other] = [a, b].map((part) => [code("...", name(part.name))]);
      const shuffled = method(name("random"), "shuffled", other);
      return [[compared(a.at("length")!, "==", b.at("length")!)], [{
        promise: `${a.name} is a rearrangement of ${b.name}`,
        test: call("isSame", method(own, "sort"), method(other, "sort")),
        repair: code("=", name(a.name), a.isList ? shuffled : method(shuffled, "join", "")),
      }]];
    },
  },
  rotated: {
    example: "a was sorted, and then rotated at some index",
    words: [/\brotated\b/i],
    read: each(isNumbers, (part) => [[{ part, sorted: true, wrapper: ["rotated"] }]]),
  },
  mountain: {
    example: "a is a mountain array",
    words: [/\b(mountain array|bitonic)\b/i],
    read: each(isNumbers, (part) => wrapped(part, "mountain")),
  },
  "reachable end": {
    example: "You can reach the last index",
    words: [/\bcan reach (the last (index|position)|(index |\w+\[)(n|\w+\.length) - 1)/i],
    read: each(isNumbers, (part) => wrapped(part, "reachableEnd")),
  },
  "repeated values": {
    example: "Every value in a occurs twice, except for one",
    words: [
      /\b(each|every|all)\b.*\b(appears?|occurs?) (exactly |only )?(twice|\w+ times|once,? except)\b.*/i,
      /\bmajority element\b|\b(one|a single)\b.*\b(repeat|duplicate)\w*.*/i,
    ],
    read: each(isNumbers, repeats),
  },
  "disjoint intervals": {
    example: "No two intervals of r overlap",
    words: [/\b(non-?overlapping|disjoint)\b|\b(does not|never|no two .*) (overlap|intersect)\b/i],
    read: each(
      (part) =>
        isMatrix(part) && part.values.flat(2).every((row) => (row as number[]).length === 2),
      (
        part,
      ) => [[{ part, wrapper: ["disjoint"] }, {
        part,
        wrapper: ["disjoint", fields({ touching: true })],
      }]],
    ),
  },
  "count of a value": {
    example: "There is exactly one 2 in g",
    forms: [
      form`(?:(?:\S+|the \w+) (?:is|has) )?(?<bound>exactly|only|at least|at most) (?<amount>\d+|an?|${
        NUMBERS.join("|")
      })\b(?<rest>.*)`,
    ],
    read({ groups: { bound, amount, rest }, parts: [part, ...others] }) {
      if (!part || others.length > 0) return undefined;
      const count = numberIn(amount), isLowerBound = /least/.test(bound);
      const range = [/most/.test(bound) ? 0 : count, isLowerBound ? Infinity : count];
      const item = part.shape === "string" ? part.at("each")! : part.leaf;
      const phrase = rest.replace(
        new RegExp(String.raw`\b${RegExp.escape(part.name)}\b(?!\[)`),
        "",
      );
      const sets = countedIn(phrase, item, isLowerBound);
      const other = item.values.flat().find((one) => !sets.flat().includes(one as string));
      const more = isLowerBound || other === undefined ? [] : [other as string];
      return sets[0] && sets.flatMap((set) => wrapped(part, "occurring", set, range, ...more));
    },
  },
  member: {
    example: "n occurs in a",
    words: [
      /^(?!.*\b(if|range|least (?!once)|most|exactly|only|edge|sub\w+|prefix|given|that)\b).*\b(exists?|occurs?|appears?|present|is in|(an|some) element of|one of (the )?\w+)\b/i,
    ],
    read({ text, named, names }) {
      const pool = /\b(tree|BST|list)\b/.test(text) && !named.at(-1)?.at("each")
        ? names.nodes()[0]
        : named.at(-1);
      const wanted = named.filter((part) => part !== pool),
        isAbsent = /\b(not|no|never)\b/.test(text);
      if (!pool?.at("each") || wanted.length === 0 || named.some(({ call }) => call)) {
        return undefined;
      }
      if (pool.leaf.path.length > 2 || (isAbsent && wanted.some((part) => part.at("each")))) {
        return undefined;
      }
      return wanted.filter(({ isReference }) => !isReference).flatMap((part): Claim[] => {
        const [own, all] = [name(part.name), name(pool.name)],
          promise = `${part.name} is ${isAbsent ? "not " : ""}in ${pool.name}`;
        const test = call("isSame", own, call("among", own, all));
        if (isAbsent) return [[{ promise, test: code("!", test) }]];
        const repair = code("=", own, call("among", own, all, name("random")));
        return [
          [{ promise, test, repair }],
          ...pool.isList ? [[{ part: part.leaf, like: pool.leaf }]] : [],
        ];
      });
    },
  },
};
