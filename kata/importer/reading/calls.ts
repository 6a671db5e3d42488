/** Promises about the calls of a class, told by the methods and arguments that a sentence names. */
import { type Claim, type Condition, NO_CLAIMS, UNREAD } from "../facts.ts";
import type { Callable } from "../interface.ts";
import type { Part } from "../parts.ts";
import { chainClaims, chainIn } from "./chains.ts";
import type { Context } from "./subjects.ts";
import type { Vocabulary } from "./terms.ts";
import { uniqueness } from "./traits.ts";

const REMOVING =
  /^(pop|remove|delete|dequeue|poll|erase|cancel|take|extract|evict|release|un[a-z]+|leave|exec|close|drop|check(?=out)|disconnect|serve|consume)/i;
const ADDING =
  /^(push|add|insert|enqueue|append|put|set|record|offer|create|register|post|store|generate|upload|update|place|write|save|open|start|book|join|check(?=in)|connect|new)/i;

/** What a sentence names. */
interface Named {
  text: string;
  all: Callable[];
  methods: Callable[];
  /** The names of the methods' arguments. */
  args: string[];
  /** The constructor's lists. */
  lists: Part[];
  prose: string;
  names: Vocabulary;
}

function isRemoving({ name }: Callable, prose: string): boolean {
  const described = String.raw`\b${
    RegExp.escape(name)
  } ?\([^()]*\)[^.()]{0,30}\b(remove|delete|pop)`;
  return (REMOVING.test(name) && !/^update/.test(name)) || new RegExp(described, "i").test(prose);
}

const namesOf = (methods: Callable[]): string[] => methods.map(({ name }) => name);

/** For each method that has all these arguments, their positions. */
function positions(methods: Callable[], args: string[]): [string, number[]][] {
  return methods.map(({ name, params }): [string, number[]] => [
    name,
    args.map((arg) => params.findIndex(({ spellings }) => spellings.includes(arg))),
  ]).filter(([, at]) => !at.includes(-1));
}

const objectCode = (entries: [string, unknown][]): string =>
  `{ ${entries.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join(", ")} }`;

const positionsCode = (methods: Callable[], arg: string): string =>
  objectCode(positions(methods, [arg]).map(([name, [position]]) => [name, position]));

/** The constructor's values of an argument, as code: the list `ids` for `id`, or a column `id`. */
function initialOf(arg: string, { lists, names }: Named): [list: Part, code: string][] {
  const column = names.parts(`${arg}i`)?.find(({ root }) => lists.includes(root));
  if (typeof column?.step === "number") {
    return [[column.root, `#${column.root.name}.map((row) => row[${column.step}])`]];
  }
  return lists.filter(({ name, leaf }) => name === `${arg}s` && !leaf.parent!.parent)
    .map((list) => [list, `#${list.name}`]);
}

/** The promise that `mend` would change nothing. `options` is code, with # before an argument. */
function keptBy(mend: string, options: string, promise: string, lists: Part[] = []): Claim {
  const mended = (prefix: string): string =>
    `${mend}(${prefix}calls, ${options.replaceAll("#", prefix)})`;
  const condition: Condition = {
    names: ["calls", ...lists.map(({ name }) => name)],
    promise,
    test: `isSame(calls, ${mended("")})`,
    repair: `input.calls = ${mended("input.")};`,
  };
  return [condition];
}

function rising({ text, all, methods, args }: Named): Claim[] | undefined {
  const times = all.flatMap(({ params }) => params).filter(({ name }) => /^t$|time/i.test(name));
  const [arg] = args.length > 0 ? args : times.map(({ name }) => name);
  const code = positionsCode(methods.length > 0 ? methods : all, arg);
  const isNumeric = all.flatMap(({ params }) => params)
    .every(({ name, shape }) => name !== arg || shape === "number");
  if (!code.includes(":") || args.length > 1 || !isNumeric) return undefined;
  const isLoose = /non-?decreasing|or equal|same|chronological|monotonic/i.test(text);
  const steps = /strictly/i.test(text) ? [1] : isLoose ? [0] : [1, 0];
  return [
    steps.flatMap((step) =>
      keptBy("risingCalls", `${code}, ${step}`, `${arg} rises from call to call`)
    ),
  ];
}

function fresh(named: Named): Claim[] | undefined {
  const { text, all, methods, args } = named;
  const [, owner] = text.match(/\b(\w+?)s? (?:have|has) (?:an? )?\w+ ids?\b/i) ?? [];
  const ids = all.flatMap(({ params }) => params.map(({ name }) => name))
    .filter((name) => name.toLowerCase() === `${owner}id`.toLowerCase());
  const adding = all.filter(({ name }) => ADDING.test(name) && !/^update/.test(name));
  const claims = [...new Set([...args, ...ids])].map((arg) => {
    const takers = methods.length > 0 ? methods : adding,
      [[list, own] = []] = initialOf(arg, named);
    if (positions(takers, [arg]).length === 0) return UNREAD;
    const code = positionsCode(takers, arg) + (list ? `, ${own}` : "");
    // Where the examples add a key again after its removal, it must only be absent.
    const absent = /once|twice/.test(text) ? [] : keyed({ ...named, args: [arg] }, takers, []);
    return [...keptBy("distinctCalls", code, `no ${arg} comes twice`, list && [list]), ...absent];
  });
  // With no method named, it is about the constructor's values too.
  const columns = methods.length > 0
    ? []
    : args.flatMap((arg) => named.names.parts(`${arg}i`) ?? []);
  return claims.length > 0
    ? [...claims, ...columns.filter(({ call }) => !call).map(uniqueness)]
    : undefined;
}

/** Keys are there when `needing` uses them. If none does, they are not there when they are added. */
function keyed(named: Named, adding: Callable[], needing: Callable[]): Claim {
  const { all, args, prose } = named, isFresh = needing.length === 0;
  const initial = args.length === 1 ? initialOf(args[0], named) : [];
  const removing = all.filter((one) => isRemoving(one, prose) && !adding.includes(one));
  const choosing = namesOf(removing.filter((one) => positions([one], args).length === 0));
  if (positions(adding, args).length + initial.length === 0) return UNREAD;
  const options = [
    ...Object.entries({ adding, removing, needing })
      .map(([role, some]) => `${role}: ${objectCode(positions(some, args))}`),
    ...initial.map(([, code]) => `initial: ${code}`),
    ...isFresh ? ["isFresh: true"] : choosing[0] ? [`choosing: ${JSON.stringify(choosing)}`] : [],
  ];
  const promise = `each ${args.join(" and ")} ${isFresh ? "is new" : "exists"} when it is used`;
  const lists = initial.map(([list]) => list);
  return keptBy("withKnownKeys", `{ ${options.join(", ")} }`, promise, lists);
}

function known(named: Named): Claim[] | undefined {
  const { all, methods, args } = named, others = all.filter((one) => !methods.includes(one));
  const adding = others.filter(({ name }) => ADDING.test(name) && !/^update/.test(name));
  const needing = methods.length > 0 ? methods : others.filter((one) => !adding.includes(one));
  const claim = positions(needing, args).length > 0 ? keyed(named, adding, needing) : UNREAD;
  return claim.length > 0 ? [claim] : undefined;
}

const IN_POOL =
  /^(?:all |each |every )?(?:(?:the )?\w+ (?:of|in) )?(\w+)(\[\w\])? (?:exists?|appears?|occurs?|is|are|will be)(?: present)? (?:one of the \w+ )?(?:in|one of) (\w+)$/i;

/** A method's argument has only values of one of the constructor's lists. */
function pooled({ text, all, lists, names }: Named): Claim[] | undefined {
  const [, arg = "", index, pool] = text.match(IN_POOL) ?? [], [part] = names.parts(arg) ?? [];
  const list = lists.find(({ name }) => name === pool);
  if (!list || !part?.call || list.at("each")!.isList || !part.spellings.includes(arg)) {
    return undefined;
  }
  const isByLetters = part.shape === "string" && (!!index || /character|letter/.test(text));
  const options = `${positionsCode(all, arg)}, #${pool}${isByLetters ? '.join("")' : ""}`;
  const like = [{ part: part.leaf, like: list.leaf }];
  return [keptBy("callsAmong", options, `${arg} is in ${pool}`, [list]), like];
}

const TOTAL = /^sum\((\w+)(?:\[\w\])?(\.length)?\) (?:does not exceed|is at most|<=) (.+)/;

/** A limit on the total of an argument over all calls. */
function totalled({ text, all, names }: Named): Claim[] | undefined {
  const [, arg = "", length, limit = ""] = text.match(TOTAL) ?? [];
  const [part] = names.parts(arg) ?? [], [most] = names.term(limit) ?? [];
  const isFit = length ? part?.shape === "string" : part?.leaf.shape === "number";
  if (typeof most !== "number" || !isFit || !part.call || !part.spellings.includes(arg)) {
    return undefined;
  }
  const options = `${positionsCode(all, arg)}, ${most}`;
  return [keptBy("withinTotal", options, `the total of ${arg} is at most ${most}`)];
}

function filled({ text, all, methods, lists, prose }: Named): Claim[] | undefined {
  // "a is called before b" and "b is only called after a" name the method that must come first.
  const [start, order, end] = text.split(/\b(before|after)\b/);
  const first = methods.filter(({ name }) =>
    (order === "after" ? end : order && start)?.includes(name)
  );
  const adding = first.length > 0 && first.length < methods.length
    ? first
    : all.filter((one) => ADDING.test(one.name) && !isRemoving(one, prose));
  const named = methods.filter((one) => !adding.includes(one));
  const needing = named.length > 0 || !/\bfirst\b|\bbefore\b/.test(text)
    ? named
    : all.filter((one) => !methods.includes(one));
  // What has no way to add goes through the items that it was made with.
  const initial = adding.length === 0 && lists.length === 1 ? lists : [];
  const removing = all.filter((one) =>
    isRemoving(one, prose) || (initial[0] && /^next/.test(one.name))
  );
  const isValidByArguments = /\bvalid\b/.test(text) &&
    needing.some(({ params }) => params.length > 0);
  if (needing.length === 0 || isValidByArguments) return undefined;
  if (adding.length === 0 && (initial.length === 0 || removing.length === 0)) return undefined;
  const roles = Object.entries({ adding, removing, needing })
    .map(([role, some]) => `${role}: ${JSON.stringify(namesOf(some))}`)
    .concat(initial.map(({ name }) => `initial: valuesIn(#${name}).length`));
  const promise = `there is an item whenever ${namesOf(needing).join(" or ")} is called`;
  return [keptBy("whileFilled", `{ ${roles.join(", ")} }`, promise, initial)];
}

const MOST_CALLS =
  /(?:at most|no more than|up to|(?<=calls.* )less than or equal to|(?:not|n't) exceed|between \[\d+,|range \[\d+,|<=),? ?(\d[\d *^,]*)/gi;

/** Nothing, unless the problem is a class and the sentence is of a known kind. */
export function readCalls(
  { solution, names, prose, method }: Context,
  text: string,
): Claim[] | undefined {
  const { methods: all, calls, params } = solution;
  if (!all) return undefined;
  const words = new Set(text.match(/\w+/g));
  const methods = all.filter(({ name }) => words.has(name));
  if (methods.length === 0 && method && !/\bcalls\b/.test(text)) methods.push(method);
  const isNamed = (name: string): boolean =>
    !all.some((one) => one.name === name) && name !== "a" &&
    (words.has(name) || words.has(`${name}s`));
  const takers = methods.some(({ params }) => params.length > 0) ? methods : all;
  const args = takers.flatMap(({ params }) => params).filter(({ isList }) => !isList)
    .flatMap(({ spellings }) => spellings).filter(isNamed);
  // "This bid exists" is about what the method's arguments identify.
  if (args.length === 0 && methods.length === 1 && /\b(exists?|present|already)\b/.test(text)) {
    const own = methods[0].params.map(({ name }) => name);
    args.push(...own.filter((name) => own.length === 1 || /(id|key|name)$/i.test(name)));
  }
  const lists = params.filter(({ isList }) => isList);
  const named = { text, all, methods, args: [...new Set(args)], lists, prose, names };

  const limits = [...text.matchAll(MOST_CALLS)], whole = pooled(named) ?? totalled(named);
  if (whole) return whole;
  const isCount = /\b(calls|called|operations|queries|invoked|invocations|requests)\b/.test(text) &&
    !/\b(sum of|length of|each call)\b|sum\(\w|\.length/i.test(text);
  if (isCount && limits.length > 0) {
    // The limit of one method is taken for all, which keeps each.
    const count = names.nameFor(calls!.at("length")!);
    return limits.flatMap(([, most]) =>
      chainClaims(chainIn(`1 <= ${count} <= ${most.replace(/[ ,]+$/, "")}`)!, names)
    );
  }
  if (/[<>=]|\b\d+\b/.test(text.replace("at least 1 ", ""))) return undefined;
  // A right solution does not mind that a method is never called.
  if (
    /^((there (is|will be) )?at least one call|\w+ (is|will be) called at least once)\b(?!.*\b(before|after|prior))/i
      .test(text)
  ) return NO_CLAIMS;
  if (
    /increasing|non-?decreasing|ascending|chronological|\b(larger|greater|later)\b.*\b(previous|last|earlier)/i
      .test(text)
  ) {
    return rising(named);
  }
  if (
    /\b(unique|distinct|different|at most once|only once|twice|no duplicate|no two .* same)\b|(\bnot|n't) (already |yet |currently )?(exist|be present|present|been(?! (removed|deleted))|(be )?in (use|the system))/i
      .test(text)
  ) {
    return fresh(named);
  }
  if (/\b(not|never|no)\b(?!.* empty| been (removed|deleted))|n't\b/i.test(text)) return undefined;
  if (named.args.length > 0) {
    const isKnown =
      /\b(exists?|existing|valid|active|present|previously|already|refers|in the system|(been|was) (added|inserted|registered))\b/i;
    return isKnown.test(text) ? known(named) : undefined;
  }
  const isFilled =
    /\bempty\b|\bat least (one|once|1)\b(?! (un|free|avail))|\bvalid\b|\bfirst (\w+ )?call\b|\bcalled (only )?(first|before|after)\b/i;
  return isFilled.test(text) ? filled(named) : undefined;
}
