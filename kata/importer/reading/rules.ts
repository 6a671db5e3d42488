/** The sentence forms that constraints take, one rule each. */
import { readCalls } from "./calls.ts";
import { readPromise } from "./promises.ts";
import { chainClaims, chainIn, remainder, termsIn } from "./chains.ts";
import { type Claim, compared, isRead, isReal, NO_CLAIMS, somewhere, UNREAD } from "../facts.ts";
import { sentencesIn } from "../page.ts";
import type { Part } from "../parts.ts";
import {
  type Context,
  distinct,
  edgeLists,
  EDGES,
  form,
  ITEMS,
  membership,
  subjects,
} from "./subjects.ts";
import * as traits from "./traits.ts";
import { reworded, tidied } from "./wording.ts";

/** Gets the groups of its pattern. Returning nothing leaves the sentence to the next rule. */
type Rule = [RegExp, (context: Context, ...groups: string[]) => Claim[] | undefined];

/** A rule whose first group names parts, each of which gets claims of its own. */
function about(
  claims: (part: Part, groups: string[], context: Context) => Claim[] | undefined,
): Rule[1] {
  return (context, ...groups) => {
    const all = subjects(context, groups[0])?.map((part) => claims(part, groups, context));
    return all?.every((one) => one !== undefined) ? all.flat() : undefined;
  };
}

function chain({ names }: Context, text: string): Claim[] | undefined {
  const found = chainIn(text);
  return found && chainClaims(found, names);
}

/** `bounds` is the rest of a chain, with # for each of the parts. */
function bounded(context: Context, parts: Part[], bounds: string): Claim[] {
  return parts.flatMap((part) =>
    chain(context, bounds.replace("#", context.names.nameFor(part))) ?? [UNREAD]
  );
}

/** "in the range [1, 50]" and its like, as a chain around #. */
function rangeIn(phrase: string): string | undefined {
  const [, low, high, end] = phrase.match(
    /^(?:(?:with)?in (?:the )?(?:inclusive )?range(?: of)?|between) \[(.+?), ?(.+)([\])])$/,
  ) ?? phrase.match(/^(?:between|(?:in the range )?from) (.+) (?:and|to) (.+)$/) ?? [];
  if (low) return `${low} <= # ${end === ")" ? "<" : "<="} ${high}`;
  const forms: [RegExp, string][] = [
    [
      /^(?:at most|(?:less|smaller) than or equal(?: to)?|not? (?:more|greater|larger) than|not exceed|<=) (.+)/,
      "# <= $1",
    ],
    [
      /^(?:at least|(?:greater|larger) than or equal(?: to)?|not? (?:less|smaller) than|>=) (.+)/,
      "$1 <= #",
    ],
    [/^(?:strictly )?(?:less|smaller) than (.+)/, "# < $1"],
    [/^(?:strictly )?(?:greater|larger) than (.+)/, "$1 < #"],
    [/^(?:equal to|exactly) (.+)/, "# == $1"],
    [/^(?:not equal(?: to)?|different from|not the same as) (.+)/, "# != $1"],
    [/^positive$/, "0 < #"],
    [/^non-?negative$/, "0 <= #"],
    [/^negative$/, "# < 0"],
    [/^(?:non-?|not )zero$/, "# != 0"],
  ];
  const [from, to] = forms.find(([from]) => from.test(phrase)) ?? [];
  return from && phrase.replace(from, to!);
}

const IS =
  "(?:is|(?:both )?are(?: both)?|will be|must be|is guaranteed to be|are guaranteed to be)";
const UNIQUE = "(?:pairwise |all )?(?:unique|distinct|different)";
const ORDER = "(?:strictly |non-?)?(?:increasing|decreasing|ascending|descending)";
const HOLDS = "(?:only |will |will only )?(?:consists?|contains?|is consisting|is made up|" +
  "(?:is|are) composed|has|have)(?: only)?(?: of)?(?: only)?(?: of)?";

const METHODS =
  /(?:(?:each|every|all|any|the) )?(?:calls? (?:to|of) )?(?:method |function )?/.source +
  /(\w+(?:(?:,|,? and|,? or) \w+)*?)(?: (?:call|method|function)s?)?/.source;

/** Reads what is said of the arguments of each of some methods, and of no namesakes of theirs. */
function inMethods(context: Context, listed: string, text: string): Claim[] | undefined {
  const { solution, names } = context;
  const claims = listed.split(/,? (?:and|or) |, /).flatMap((name) => {
    const { params = [] } = solution.methods?.find((one) => one.name === name) ?? {};
    const own = text.replace(/(?<!['"])\b\w+/g, (word) => {
      const part = params.find(({ spellings }) => spellings.includes(word));
      return part ? names.nameFor(part) : word;
    });
    return own === text ? [UNREAD] : readSentence(context, own);
  });
  return isRead(claims) ? claims : undefined;
}

const RULES: Rule[] = [
  // What allows a thing rules nothing out.
  [
    form`(?:(?! and | but )[^,])*\b((may|might|can) (not be connected|(be|have|contain|share) (multiple|repeated|duplicate|self|parallel|leading|empty|negative|disconnected|cycles|loops|equal$|the same( \w+)?$)).*|not necessarily [\w-]+)|(duplicate|repeat|multi|self|parallel)[\w -]+ are allowed`,
    () => NO_CLAIMS,
  ],
  [
    form`(can|could) you .*|(please )?(do|you (must|may|should)) not use .*|.* O\(.+\) (time|space)( complexity)?|it is not required .*|\(?i\.e\..*`,
    () => NO_CLAIMS,
  ],
  [form`answers? within .*|there is no restriction .*|node\.random is null or .*`, () => NO_CLAIMS],
  [
    form`(.+) (?:is an integer|are integers)`,
    about(({ leaf }) => leaf.shape === "number" && !isReal(leaf) ? NO_CLAIMS : undefined),
  ],
  // A graph of nodes is connected, simple and numbered from 1 as it is.
  [
    form`there are no repeated edges.*|the graph is connected.*|node\.val is unique.*`,
    ({ names }) => names.args.some(({ shape }) => shape === "graph") ? NO_CLAIMS : undefined,
  ],

  // The names of a row's columns were taken beforehand.
  [
    form`([\w[\]]+) ==? ?[[(]([\w ,]+)[\])]`,
    about((row, [, columns]) =>
      row.isList ? [[compared(row.at("length")!, "==", columns.split(",").length)]] : undefined
    ),
  ],
  [
    form`('.') <= (.+) <= ('.')`,
    (context, from, subject, to) =>
      about((part) => membership(part, `${from} to ${to}`, false))(context, subject),
  ],
  [
    form`(\S+) ==? -1 or (0|1) <= \1 <= (.+)|(\S+) ${IS} (?:either )?-1 or in the range \[(0|1), (.+)\]`,
    (context, ...groups) => {
      const [term, low, high] = groups.filter((group) => group !== undefined);
      return [`-1 <= ${term} <= ${high}`, ...low === "1" ? [`${term} != 0`] : []]
        .flatMap((text) => chain(context, text)!);
    },
  ],
  [
    form`(\w+\[i\]|\w+i) (<=?) (?:\w+\[j\]|\w+j) for (?:all )?[01] <= i < j <=? [\w.]+`,
    about((part, [, sign]) => [traits.ordering(part, { distinct: sign === "<" })]),
  ],
  [
    form`(.+?)(?:\[(0|[\w.]+ ?- ?1)\] ==?| (?:always )?(starts?|begins?|ends?) with(?: an?| the \w+)?) ['"](.)['"]`,
    about(({ leaf: part }, [, index, verb = "", letter]) => {
      const at = index === "0" || /^[sb]/.test(verb) ? "0" : "-1";
      return part.shape === "string"
        ? [[{ part, wrapper: ["withLetterAt", at, JSON.stringify(letter)] }]]
        : undefined;
    }),
  ],
  [
    form`(.+?) ${IS} (?:non-?|not )empty`,
    about((part) => part.at("length") && [[compared(1, "<=", part.at("length")!)]]),
  ],
  [
    form`(\S+) ==? ((?:(?! or ).)+ or .+|'.')`,
    about((part, [subject, options]) =>
      membership(part, options.replaceAll(`${subject} =`, "").replace(/ = /g, " "), true)
    ),
  ],
  [form`(.+?),? for (?:all|every|each|any) (?:valid )?i != j`, chain],
  [
    form`(\w+\[i\] != \w+\[j\]),? (?:for|where|if) (?:all |every |each |any )?(?:valid )?(?:i != j|[01] <= i < j <=? [\w.]+)`,
    chain,
  ],
  [
    form`0 <= (par\w*)\[i\] <=? [^<]+ for (?:all |every )?(?:i (?:!= 0|> 0|>= 1|in \[1, .*)|(?:0 <|1 <=) i <.*)`,
    about(traits.parentsOf),
  ],
  [form`(.+?) for (?:each|every|all) nodes?\b[\w ]*`, readSentence],
  [form`each node [\w ]*? has ([\w-].*[[.].*)`, readSentence],
  [form`(?:in|for) ${METHODS}[,:] (.+)`, inMethods],
  [
    form`(.+?),? \(?(?:in|for) ${METHODS}\)?`,
    (context, text, methods) => inMethods(context, methods, text),
  ],
  [
    form`([\w.[\]]+) (?:in|of|for|passed to) ${METHODS} ((?:consists?|contains?|is|has|will) .+)`,
    (context, subject, methods, rest) => inMethods(context, methods, `${subject} ${rest}`),
  ],
  [
    form`there (?:is|are|will be) (.+) in (\w+) (?:in|for) (\w+).*`,
    (context, count, name, method) => inMethods(context, method, `${name} has ${count}`),
  ],
  [
    form`(\w+) ==? (?:the )?(number of nodes.*)`,
    (context, name, rest) => readSentence(context, `the ${rest} is ${name}`),
  ],
  [
    form`(?:there is )?at least one (?:(?!each|every)\w+ )+?(?:such that|where|with) ([^<>=,]+[<>=]+[^<>=,]+)`,
    (context, text) => somewhere(chain(context, text)),
  ],
  [
    form`(?!each|every)(\S+(?: and \S+)?) (?:contains?|has|have) at least one (even|odd|positive|negative|non-?\w+) \w+`,
    about(({ leaf }, [, quality], context) =>
      somewhere(readSentence(context, `${context.names.nameFor(leaf)} is ${quality}`))
    ),
  ],
  [
    form`([^'"]*[<>=][^'"]*)`,
    (context, text) =>
      /\b(is|are|or|for|if|where|has|that)\b/.test(text) ? undefined : chain(context, text),
  ],

  [
    form`the (?:total )?(?:number of (?:the )?nodes|length)(?: (?:in|of) (.+?))? ${IS} (.+)`,
    (context, owner = "the tree", range) => {
      const lengths = subjects(context, owner)?.map((part) => part.at("length"));
      if (!lengths?.every((length) => length !== undefined)) return undefined;
      return bounded(context, lengths, rangeIn(range) ?? `# == ${range}`);
    },
  ],
  [
    form`(.+?) (?:will )?(?:has|have|contains?) (between .+) nodes`,
    (context, owner, range) => readSentence(context, `the number of nodes in ${owner} is ${range}`),
  ],
  [
    form`(.+?) ${IS} (?:an? (?:integer|number) )?(.+)`,
    about(({ leaf }, [, range], context) => {
      const bounds = leaf.shape === "number" ? rangeIn(range) : undefined;
      return bounds ? bounded(context, [leaf], bounds) : undefined;
    }),
  ],
  [
    form`(.+?) (?:${IS}|does|will) (.+)`,
    (context, terms, range) => {
      const isKnown = termsIn(terms).every((term) => context.names.term(term));
      const bounds = rangeIn(range) ?? (/^(\d|[b-z]\b)/.test(range) ? `# == ${range}` : "");
      const claims = isKnown ? chain(context, bounds.replace("#", terms)) : undefined;
      return claims && isRead(claims) ? claims : undefined;
    },
  ],

  [
    form`(.+) ${IS} (?:always )?(?:an )?(even|odd)(?: integer| number)?`,
    ({ names }, term, parity) =>
      termsIn(term).flatMap((own) =>
        names.term(own)?.map((one) => remainder(one, 2, parity === "odd" ? 1 : 0)) ?? [UNREAD]
      ),
  ],
  [
    form`(.+) ${IS} (?:divisible by|a multiple of) (.+)`,
    ({ names }, term, divisor) =>
      names.term(divisor) &&
      names.term(term)?.map((one) => remainder(one, names.term(divisor)![0], 0)),
  ],
  [
    form`(\S+) divides (\S+)`,
    (context, divisor, term) => readSentence(context, `${term} is divisible by ${divisor}`),
  ],

  [
    form`(?:all|each) (?:the )?(?:pairs?|tuples?)? ?[[(](\w+), ?(\w+)(, ?\w+)*[\])](?: in \w+)? ${IS} ${UNIQUE}`,
    (context, first, second, third) => {
      const { names, isDirected } = context;
      const [a, b] = [first, second].map((name) => names.parts(name)?.[0]);
      const list = a?.step === 0 && b?.step === 1
        ? a.parent!.parent
        : a || third
        ? undefined
        : edgeLists(context, "pairs")?.[0];
      return list &&
        [third ? traits.uniqueness(a!.parent!) : traits.noRepeatedEdges(list, isDirected)];
    },
  ],
  [
    form`(.+) (?:have (?:distinct|different) values|(?:occurs?|appears?) (?:at most|only) (?:once|one time)(?: in the input)?)`,
    (context, subject) => readSentence(context, `${subject} are distinct`),
  ],
  [form`(.+?) ${IS} ${UNIQUE}`, (context, subject) => {
    const parts = subjects(context, subject);
    if (/ (of|in) /.test(subject) || !parts?.every((part) => !part.parent && !part.isList)) {
      const claims = about(distinct)(context, subject);
      // Of two lists it may mean that they share no value either, which only examples can refute.
      const [a, b] = parts?.map((part) => part.at("each")?.values) ?? [];
      const overlap = a?.some((own, i) =>
        own.some((one) => b?.[i].map(String).includes(String(one)))
      );
      return claims && b && !overlap && /^all .* and /i.test(subject)
        ? [...claims, traits.apart(parts![0], parts![1])]
        : claims;
    }
    return parts.length > 1
      ? parts.flatMap((a, i) => parts.slice(i + 1).map((b) => [compared(a, "!=", b)]))
      : undefined;
  }],
  [
    form`(.+?) ${HOLDS} (?:all |a )?${UNIQUE} (?:positive )?(${ITEMS})(?: only)?(?:,? (sorted .*))?`,
    about((part, [subject, items, order], context) => [
      ...distinct(part, [`${items} of ${subject}`], context),
      ...order ? readSentence(context, `${subject} is ${order}`) : [],
    ]),
  ],
  [
    form`(.+?) (?:(?:contains?|has|have) no|do(?:es)? not contain(?: any)?) (?:duplicate|repeat)\w*(?: (?:${ITEMS}))?`,
    about((part, [subject], context) => distinct(part, [`items of ${subject}`], context)),
  ],
  [
    form`(?:(?:there (?:is|are|will be)|the (?:given )?graph (?:has|contains)) no|there will not be any) (?:duplicate|repeat|multi|parallel)\w*[ -](\w+)(?: (?:in|among|on) (.+)| between .+)?`,
    (context, noun, owner = noun) =>
      edgeLists(context, owner)?.flatMap((list) => distinct(list, [`${noun} of it`], context)),
  ],
  [
    form`(?:there (?:is|are|will be)|(?:it|the (?:given |input )?graph) (?:has|contains)) no self[- ](?:loops?|edges?)(?: in the graph)?`,
    (context) => edgeLists(context, "edges")?.map(traits.noLoops),
  ],
  [
    form`(?:there is )?at most one (?:${EDGES}) .*|(?:each|every|any) (?:\w+ )?(?:pair|two)[\w ]* at most one (?:${EDGES})[\w ]*|no two \w+ are connected by more than one \w+`,
    (context) => edgeLists(context, "edges")?.map((list) => traits.noRepeatedEdges(list, false)),
  ],
  [
    form`(?:no|an? \w+ (?:cannot|can't|does not|will not)) ([\w ]+) (?:itself|himself|herself|themselves)`,
    (context, words) => {
      const method = context.solution.methods?.find(({ name }) => words.split(" ").includes(name));
      const [a, b, ...more] = method?.params ?? [];
      if (!method) return readSentence(context, "there are no self-loops");
      return b && more.length === 0 ? [[compared(a, "!=", b)]] : undefined;
    },
  ],
  [
    form`no (?:${ITEMS}) (?:occurs|appears) more than once in (.+)`,
    about((part) => [traits.uniqueness(part.at("each") ?? part)]),
  ],
  [
    form`(\w+)\[(\w)\] does not contain \2`,
    (context, list) => chain(context, `${list}[i][j] != i`),
  ],
  [
    form`(.+ no) (self[- ]\w+|\w+ edges),? (?:or|and|and no) (self[- ]\w+|\w+ edges)(?: in the graph)?`,
    (context, start, ...both) => both.flatMap((one) => readSentence(context, `${start} ${one}`)),
  ],

  [
    form`(.+?) ${IS} sorted by (\w+)( in (?:an? )?${ORDER} order)?`,
    ({ names }, _, column, order = "") =>
      names.parts(column)?.map((part) => traits.orderingIn(order, part)),
  ],
  [
    form`.+? ${IS} sorted (in (?:an? )?${ORDER} order) (?:of|by|based on|according to) (?:the |their )?(\w+)`,
    ({ names }, order, column) =>
      names.parts(column)?.map((part) => traits.orderingIn(order, part)),
  ],
  [
    form`(.+?) (?:${IS}|forms?) ((?:sorted )?in (?:an? )?${ORDER} order|sorted|(?:an? )?${ORDER}(?: array| sequence)?)`,
    about((part, [, order]) => [traits.orderingIn(order, part.at("each") ?? part)]),
  ],
  [
    form`(.+?) ${IS} (?:both )?(?:a )?permutations?(?: of (?:all )?(?:the )?(?:n )?(?:integers|numbers)?(?: ?(?:from|in the range|between))? ?(?:\[?[01]\b[\w\s,.[\]-]*)?)?`,
    about(traits.permutation),
  ],
  [
    form`(.+?) ${IS} (?:a )?(?:valid )?(?:binary search trees?|BSTs?)`,
    about((part) => [traits.searchTree(part)]),
  ],
  [
    form`(.+?) (?:represents?|forms?|${IS}) (?:a )?(?:valid )?(?:undirected |rooted )?trees?(?: rooted at (?:node )?0)?`,
    about(traits.treeShape),
  ],
  [form`(.+?) (?:have|has|${IS} of) (?:the same|equal) length`, (context, subject) => {
    const parts = subjects(context, subject);
    return parts && traits.sameLengths(parts);
  }],

  [
    form`(.+?) (?:do(?:es)? not (?:contain|have)(?: any)?|(?:has|have|contains?) no) (?:leading or trailing|trailing or leading) spaces?`,
    about((part) => [traits.singleSpaced(part)]),
  ],
  [
    form`(.+?) ${HOLDS} ${UNIQUE} (.+)`,
    about((part, [, set]) =>
      membership(part, set, false)?.concat([traits.uniqueness(part.at("each") ?? part)])
    ),
  ],
  [
    form`((\w+) ${HOLDS} .+),? and ((?:exactly|at most|at least) \w+ ('.'))(?: characters?)?`,
    (context, start, subject, count, letter) =>
      [`${start} and ${letter}`, `${subject} has ${count}`].flatMap((one) =>
        readSentence(context, one)
      ),
  ],
  [form`(.+?) ${HOLDS} (.+)`, about((part, [, set]) => membership(part, set, false))],
  [
    form`(.+?) ${IS} (?:a )?binary (?:string|array|matrix)s?`,
    about((part) => membership(part, "0 and 1", false)),
  ],
  [form`(.+?) ${IS} (?:a single )?(.+)`, about((part, [, set]) => membership(part, set, true))],
];

/** Longer than any that a rule is for. The cap keeps the patterns quick. */
const LONGEST = 300;

function byRule(context: Context, text: string): Claim[] | undefined {
  for (const [pattern, read] of RULES) {
    const groups = text.match(pattern), claims = groups && read(context, ...groups.slice(1));
    if (claims) return claims;
  }
}

function byKind(context: Context, text: string): Claim[] | undefined {
  return readCalls(context, text) ?? readPromise(context, text);
}

/** "A and B", where B may leave out the subject of A. With `isStrict`, both must be read. */
function byHalves(context: Context, text: string, isStrict: boolean): Claim[] | undefined {
  let partly: Claim[] | undefined;
  for (const { 0: joint, index } of text.matchAll(/,? and |[,;] /g)) {
    const start = text.slice(0, index), rest = text.slice(index + joint.length);
    const [subject] = start.split(new RegExp(` (${HOLDS}|${IS}) `));
    const isClause = / (is|are|be|has|have|contains?|consists?) |[<=]/.test(start);
    const first = byRule(context, start) ?? (isClause ? byKind(context, start) : undefined);
    if (!first) continue;
    const seconds = [rest, `${subject} ${rest}`, `${subject} is ${rest}`];
    const second = [byRule, byKind].values()
      .flatMap((read) => seconds.values().map((one) => read(context, one))).find((claims) =>
        claims
      );
    // What follows may be the rest of a list, and not a promise of its own.
    const isOwn = joint.includes("and") &&
      /\b(is|are|will|has|have|contains?|consists?)\b/.test(rest);
    const claims = [...first, ...second ?? [UNREAD]];
    if (isRead(claims)) return claims;
    if (second || isOwn || !isStrict) partly ??= claims;
  }
  return partly;
}

function asWorded(context: Context, text: string): Claim[] {
  if (/^\w+ == [^,<]+, \w+ == /.test(text)) {
    return text.split(", ").flatMap((one) => readSentence(context, one));
  }
  const ruled = byRule(context, text);
  if (ruled && isRead(ruled)) return ruled;
  return readCalls(context, text) ?? ruled ?? byHalves(context, text, true) ??
    readPromise(context, text) ?? byHalves(context, text, false) ?? [UNREAD];
}

/** What a sentence claims. One claim with no readings stands for what was not understood. */
export function readSentence(context: Context, sentence: string): Claim[] {
  if (sentence.length > LONGEST) return [UNREAD];
  return sentencesIn(sentence).map(tidied).filter((text) => text !== "").flatMap((text) => {
    const claims = asWorded(context, text), other = isRead(claims) ? text : reworded(text);
    const others = other === text ? claims : asWorded(context, other);
    return isRead(others) ? others : claims;
  });
}
