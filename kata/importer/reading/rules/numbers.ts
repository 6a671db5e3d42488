/** Rules for bounds on numbers and lengths, and for sentences that rule nothing out. */
import { itemsIn } from "../../brackets.ts";
import { refTo } from "../../expression.ts";
import { type Claim, isComparison, isRead, NO_CLAIMS, UNREAD } from "../../facts.ts";
import { chainClaims, remainder } from "../chains.ts";
import { form, isMatrix, type Rule, type Said, wrapped } from "../rule.ts";
import { subjects } from "../subjects.ts";

const LESS = "(?:less|smaller) than", MORE = "(?:more|greater|larger) than";

/** Bounds in words, each as a chain around #. */
const RANGES: [RegExp, string][] = [
  [form`(?:(?:with)?in (?:the )?(?:\w+ )?range(?: of)?|between) \[(.+?), ?(.+)\]`, "$1 <= # <= $2"],
  [form`in (?:the )?range \[(.+?), ?(.+)\)`, "$1 <= # < $2"],
  [form`(?:between|(?:in the range )?from) (.+) (?:and|to) (.+)`, "$1 <= # <= $2"],
  [form`(?:at most|up to|${LESS} or equal(?: to)?|not? ${MORE}|not exceed|<=) (.+)`, "# <= $1"],
  [form`(?:at least|${MORE} or equal(?: to)?|not? ${LESS}|>=) (.+)`, "$1 <= #"],
  [form`(?:strictly )?${LESS} (.+)`, "# < $1"],
  [form`(?:strictly )?${MORE} (.+)`, "$1 < #"],
  [form`(?:not equal(?: to)?|different from|not the same as) (.+)`, "# != $1"],
  [form`positive`, "0 < #"],
  [form`non-?negative`, "0 <= #"],
  [form`(?:non-?|not )zero`, "# != 0"],
  [form`(?:equal to |exactly |(?=\d|[a-z]\b[^a-z]*$|\S+\.length))(.+)`, "# == $1"],
];

/** Says of some terms what a phrase such as "in the range [1, 50]" does. */
function inRange({ names }: Said, terms: string[], phrase: string): Claim[] | undefined {
  const [from, to] = RANGES.find(([from]) => from.test(phrase)) ?? [];
  return from && chainClaims(phrase.replace(from, to!).replace("#", terms.join(", ")), names);
}

const FOR_EACH = "(?:for|where) (?:all |each |every |any )?(?:valid )?(?:index |indices )?" +
  /(?:i != j|i(?:, ?j)?(?: in (?:the )?(?:range )?\[0, .+)?|(?:0 <= i|[01] <= i < j) <=? [\w.]+(?: - \d)?)/
    .source;
/** A single clause, up to the word that allows something. */
const MAY = "(?:(?! and | but )[^,])*\\b(?:may|might|can)";

export const NUMBER_RULES: Record<string, Rule> = {
  comparison: {
    example: "1 <= n <= a.length",
    forms: [form`(?!.*\b(?:is|or|for|if|where|has|that)\b)[^'"]*[<>=][^'"]*`],
    read: ({ text, names }) => chainClaims(text, names),
  },
  "for each index or node": {
    example: "a[i] < n for every valid i",
    forms: [
      form`(?<rest>.+?),? (?:${FOR_EACH}|for (?:each|every|all) nodes?\b[\w ]*)`,
      form`(?:${FOR_EACH},?|each node [\w ]*? has) (?!that|such|where|if)(?<rest>.*[[.].*)`,
    ],
    // What holds for every i < j holds for neighbours, from which it follows.
    read: ({ groups: { rest }, text, read }) =>
      read(/i < j/.test(text) ? rest.replace(/(?<=<.*\w\[?)j\b/, "i+1") : rest),
  },
  "range in words": {
    example: "n must not exceed the sum of a",
    forms: [
      form`(?<terms>.+?) (?:is|does) (?:an? (?:integer|number) )?(?:an? (?=\S+ \w+$))?(?<range>.+?)(?: integers?| numbers?)?`,
    ],
    read(said) {
      const { names, groups: { terms, range } } = said;
      const leaves = subjects(said, terms)?.map(({ leaf }) => names.nameFor(leaf));
      // A term such as `grid[i][i]` is about fewer values than its part has.
      const claims = inRange(said, leaves && !terms.includes("][") ? leaves : [terms], range);
      return claims && isRead(claims) ? claims : undefined;
    },
  },
  "length in words": {
    example: "The number of nodes in the tree is at most 3",
    forms: [
      form`the (?:total )?(?:number of (?:the )?nodes|length)(?: (?:in|of) @)? is (?<range>.+)`,
      form`@ has (?<range>(?:between|at least|at most|exactly) .+) (?:nodes|elements|characters)`,
      form`(?<range>\w+) ==? (?:the )?number of nodes.*`,
      form`@ is (?:non-?|not )empty`,
    ],
    read(said) {
      const { names, parts, groups: { subject, range = "positive" } } = said;
      const lengths = (subject ? parts : names.nodes()).map((one) => one.at("length"));
      if (lengths.length === 0 || lengths.includes(undefined)) return undefined;
      const terms = lengths.map((one) => names.nameFor(one!));
      return inRange(said, terms, range) ?? inRange(said, terms, `exactly ${range}`);
    },
  },
  "minus one or a range": {
    example: "m[i] == -1 or 1 <= m[i] <= 9",
    forms: [
      form`(?<term>\S+) ==? -1 or (?<low>[01]) <= \k<term> <= (?<high>.+)`,
      form`(?<term>\S+) is (?:either )?-1 or in the range \[(?<low>[01]), (?<high>.+)\]`,
    ],
    read: ({ groups: { term, low, high }, read }) =>
      [`-1 <= ${term} <= ${high}`, ...low === "1" ? [`${term} != 0`] : []].flatMap(read),
  },
  remainder: {
    example: "a.length is even",
    forms: [
      form`(?<terms>.+) is (?:an )?(?<parity>even|odd)(?: integers?| numbers?)?`,
      form`(?<terms>.+) is (?:divisible by|a multiple of) (?<divisor>.+)`,
      form`(?<divisor>\S+) divides (?<terms>\S+)`,
    ],
    adjectives: /\b(?<parity>even|odd)[- ](length|size)\b/i,
    read({ names, parts, groups: { terms, parity, divisor = "2" } }) {
      const [by] = names.term(divisor) ?? [];
      const all = terms
        ? itemsIn(terms).flatMap((one) => names.term(one) ?? [undefined])
        : parts.map((one) => refTo(one.at("length")!));
      if (by === undefined || all.length === 0 || all.includes(undefined)) return undefined;
      return all.map((one) => remainder(one!, by, parity === "odd" ? 1 : 0));
    },
  },
  "prime or power of two": {
    example: "a[i] is prime",
    words: [/\b(?<prime>prime)\b|\bpowers? of (2|two)\b/i],
    read({ text, named, parts, groups }) {
      const leaves = (named.length > 0 ? named : parts).map(({ leaf }) => leaf);
      const isOfCount = /\b(least|number of|length|size)\b|[+-] ?\d/.test(text);
      if (isOfCount || !leaves[0] || leaves.some(({ shape }) => shape !== "number")) return;
      return leaves.flatMap((leaf) => wrapped(leaf, groups.prime ? "prime" : "powerOfTwo"));
    },
  },
  "at some index": {
    example: "There exists an index i such that a[i] > n",
    forms: [
      form`(?:there is )?at least one (?:(?!each|every)\w+ )+?(?:such that|where|with) (?<test>[^<>=,]+[<>=]+[^<>=,]+)`,
      form`(?!each|every)@ has at least one (?<quality>even|odd|positive|non-?\w+) \w+`,
    ],
    read({ groups: { test, quality }, parts, names, read }) {
      const tests = test ? [test] : parts.map(({ leaf }) => `${names.nameFor(leaf)} is ${quality}`);
      return tests.map(read).map(([claim, ...more]) =>
        more.length > 0 ? UNREAD : claim.filter(isComparison).map((some) => ({ some }))
      );
    },
  },
  "range of the answer": {
    example: "The answer fits in a 32-bit integer",
    words: [
      /\b(answers?|results?|output|return(ed)? value|^the (nth|kth|number of (?=.*\bfit)))\b(?!.*\bintermediate).*?\b(?<bits>32|64)[- ]bit/i,
      /\b(answers?|results?|output)\b[\w ]*?(?<sign><=|or equal to|at most|exceed|less than|range \[\d+,) ?(?<limit>\d[\d *^,-]*)\]?$/i,
    ],
    read({ groups: { bits, sign, limit }, names, solution }) {
      const [most] = bits ? [2 ** (+bits - 1) - 1] : names.term(limit.replaceAll(",", "")) ?? [];
      const isNumeric = !solution.methods && JSON.stringify(solution.result).includes('"number"');
      if (!isNumeric || typeof most !== "number") return undefined;
      const high = Math.min(Number.MAX_SAFE_INTEGER, sign === "less than" ? most - 1 : most);
      return [[{ answers: [-Math.min(high + 1, Number.MAX_SAFE_INTEGER), high] }]];
    },
  },
  "permission or advice": {
    example: "a may contain duplicates",
    forms: [
      form`${MAY} (?:be|has|share) (?:multiple|repeated|duplicate|self|parallel|leading|empty|negative|disconnected|cycles|loops).*`,
      form`${MAY} (?:not be connected.*|(?:be|has) (?:equal|the same(?: \w+)?))`,
      form`(?:(?! and | but )[^,])*\bnot necessarily [\w-]+`,
      // A right solution does not mind that a method is never called.
      form`(?:(?:there is )?at least one call|\w+ is called at least once)\b(?!.*\b(?:before|after|prior)).*`,
      form`[\w[\]]+ is (?:an integer|integers)|node\.random is null or .*|pos is -1 or a valid index.*`,
      form`(?:can|could) you .*|it is not required .*|(?:please |you )?(?:does |may |should )?not use .*|.* O\(.+\) (?:time|space)(?: complexity)?|\(?i\.e\..*`,
    ],
    adjectives:
      /\bnot necessarily (with )?\w+|\b(may|might|can) has (duplicate|repeat)\w*|\bdistinct id\w*(?=.{1,5}(from|between) )|\bat most one outgoing/i,
    // With one successor a node, a flat list can hold nothing else, but a list of edges can.
    read: ({ match, names }) =>
      /outgoing/.test(match) && names.args.some(isMatrix) ? undefined : NO_CLAIMS,
  },
};
