/** Promises about the calls of a class, told by the methods and arguments that a sentence names. */
import { type Claim, type Condition, NO_CLAIMS } from "../facts.ts";
import type { Callable } from "../interface.ts";
import type { Part } from "../parts.ts";
import { chainClaims, chainIn } from "./chains.ts";
import type { Context } from "./subjects.ts";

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
  const at = positions(methods.length > 0 ? methods : all, [arg]);
  const isNumeric = all.flatMap(({ params }) => params)
    .every(({ name, shape }) => name !== arg || shape === "number");
  if (at.length === 0 || args.length > 1 || !isNumeric) return undefined;
  const isLoose = /non-?decreasing|or equal|same|chronological|monotonic/i.test(text);
  const code = objectCode(at.map(([name, [position]]) => [name, position]));
  const steps = /strictly/i.test(text) ? [1] : isLoose ? [0] : [1, 0];
  return [
    steps.flatMap((step) =>
      keptBy("risingCalls", `${code}, ${step}`, `${arg} rises from call to call`)
    ),
  ];
}

function fresh({ text, all, methods, args }: Named): Claim[] | undefined {
  const [, owner] = text.match(/\b(\w+?)s? (?:have|has) (?:an? )?\w+ ids?\b/i) ?? [];
  const ids = all.flatMap(({ params }) => params.map(({ name }) => name))
    .filter((name) => name.toLowerCase() === `${owner}id`.toLowerCase());
  const adding = all.filter(({ name }) => ADDING.test(name) && !/^update/.test(name));
  const claims = [...new Set([...args, ...ids])].map((arg) => {
    const at = positions(methods.length > 0 ? methods : adding, [arg]);
    const code = objectCode(at.map(([name, [position]]) => [name, position]));
    return at.length > 0 ? keptBy("distinctCalls", code, `no ${arg} comes twice`) : [];
  });
  return claims.length > 0 ? claims : undefined;
}

function known({ all, methods, args, lists, prose }: Named): Claim[] | undefined {
  const others = all.filter((one) => !methods.includes(one));
  const adding = others.filter(({ name }) => ADDING.test(name));
  const needing = methods.length > 0 ? methods : others.filter((one) => !adding.includes(one));
  const initial = lists.filter(({ name, leaf }) =>
    args.length === 1 && name === `${args[0]}s` && !leaf.parent!.parent
  );
  const roles = Object.entries({
    adding: positions(adding, args),
    removing: positions(all.filter((one) => isRemoving(one, prose)), args),
    needing: positions(needing, args),
  });
  // A method that removes what it chooses itself leaves the keys unknown.
  const isOpaque = all.some((one) => isRemoving(one, prose) && positions([one], args).length === 0);
  if (isOpaque || roles[0][1].length + initial.length === 0 || roles[2][1].length === 0) return;
  const options = [
    ...roles.map(([role, at]) => `${role}: ${objectCode(at)}`),
    ...initial.map(({ name }) => `initial: #${name}`),
  ];
  return [
    keptBy(
      "withKnownKeys",
      `{ ${options.join(", ")} }`,
      `each ${args.join(" and ")} exists when it is used`,
      initial,
    ),
  ];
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
  /(?:at most|no more than|up to|(?:not|n't) exceed|between \[\d+,|range \[\d+,|<=),? ?(\d[\d *^,]*)/i;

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
  const named = { text, all, methods, args: [...new Set(args)], lists, prose };

  const [, most] = text.match(MOST_CALLS) ?? [];
  if (
    most && /\b(calls|called|operations|queries)\b/.test(text) &&
    !/\b(sum of|each call)\b/i.test(text)
  ) {
    const limit = `1 <= ${names.nameFor(calls!.at("length")!)} <= ${most.replace(/[ ,]+$/, "")}`;
    return chainClaims(chainIn(limit)!, names);
  }
  if (/[<>=]|\b\d+\b/.test(text.replace("at least 1 ", ""))) return undefined;
  // A right solution does not mind that a method is never called.
  if (/^at least one call (will be|is) made\b(?!.*\b(before|after))/i.test(text)) return NO_CLAIMS;
  if (
    /increasing|non-?decreasing|ascending|chronological|\b(larger|greater|later)\b.*\b(previous|last|earlier)/i
      .test(text)
  ) {
    return rising(named);
  }
  if (
    /\b(unique|distinct|different|at most once|only once|twice)\b|\b(not|n't) (already |yet )?(exist|be present|present|been)/i
      .test(text)
  ) {
    return fresh(named);
  }
  if (/\b(not|never|no)\b(?!.* empty)|n't\b/i.test(text)) return undefined;
  if (named.args.length > 0) {
    const isKnown =
      /\b(exists?|existing|valid|active|present|previously|already|refers|in the system)\b/i;
    return isKnown.test(text) ? known(named) : undefined;
  }
  const isFilled =
    /\bempty\b|\bat least (one|once|1)\b(?! (un|free|avail))|\bvalid\b|\bfirst (\w+ )?call\b|\bcalled (only )?(first|before|after)\b/i;
  return isFilled.test(text) ? filled(named) : undefined;
}
