/** Rules for the calls of a class, told by the methods and arguments that a sentence names. */
import { call, type Code, code, fields, type LibraryName, method, name } from "../../code.ts";
import { type Claim, isRead, UNREAD } from "../../facts.ts";
import type { Callable } from "../../interface.ts";
import type { Part } from "../../parts.ts";
import { chainClaims } from "../chains.ts";
import { form, type Reader, type Rule, type Said } from "../rule.ts";
import { uniqueness } from "../traits.ts";

const REMOVING =
  /^(pop|remove|delete|dequeue|poll|erase|cancel|take|extract|evict|release|un[a-z]+|leave|exec|close|drop|check(?=out)|disconnect|serve|consume)/i;
const ADDING =
  /^(push|add|insert|enqueue|append|put|set|record|offer|create|register|post|store|generate|upload|place|write|save|open|start|book|join|check(?=in)|connect|new)/i;

interface Named extends Said {
  all: Callable[];
  /** The methods and the methods' arguments that the sentence names. */
  methods: Callable[];
  args: string[];
  /** The constructor's lists. */
  lists: Part[];
}

/** A reader for a class, and for a sentence that is not about numbers. */
function onCalls(read: (named: Named) => Claim[] | undefined): Reader {
  return (said) => {
    const { text, solution: { methods: all, params } } = said, words = new Set(text.match(/\w+/g));
    if (!all || /[<>=]|\b\d+\b/.test(text.replace("at least 1 ", ""))) return undefined;
    const methods = all.filter(({ name }) => words.has(name));
    if (methods.length === 0 && said.method && !words.has("calls")) methods.push(said.method);
    const takers = methods.some(({ params }) => params.length > 0) ? methods : all;
    const args = takers.flatMap(({ params }) => params).filter(({ isList }) => !isList)
      .flatMap(({ spellings }) => spellings)
      .filter((arg) =>
        arg !== "a" && !namesOf(all).includes(arg) && (words.has(arg) || words.has(`${arg}s`))
      );
    // "This bid exists" is about what the method's arguments identify.
    if (args.length === 0 && methods.length === 1 && /\b(exists?|present|already)\b/.test(text)) {
      const own = namesOf(methods[0].params);
      args.push(...own.filter((arg) => own.length === 1 || /(id|key|name)$/i.test(arg)));
    }
    return read({
      ...said,
      all,
      methods,
      args: [...new Set(args)],
      lists: params.filter(({ isList }) => isList),
    });
  };
}

const namesOf = (some: { name: string }[]): string[] => some.map(({ name }) => name);
const isAdding = ({ name }: Callable): boolean => ADDING.test(name);

function isRemoving({ name }: Callable, prose: string): boolean {
  const described = String.raw`\b${
    RegExp.escape(name)
  } ?\([^()]*\)[^.()]{0,30}\b(remove|delete|pop)`;
  return REMOVING.test(name) || new RegExp(described, "i").test(prose);
}

/** For each method that has all these arguments, their positions. */
function positions(methods: Callable[], args: string[]): [string, number[]][] {
  return methods.map(({ name, params }): [string, number[]] => [
    name,
    args.map((arg) => params.findIndex(({ spellings }) => spellings.includes(arg))),
  ]).filter(([, at]) => !at.includes(-1));
}

const positionsOf = (methods: Callable[], arg: string): Code =>
  code("{}", ...positions(methods, [arg]).map(([name, [position]]) => [name, position]));

/** The constructor's values of an argument: the list `ids` for `id`, or a column `id`. */
function initialOf(arg: string, { lists, names }: Named): Code | undefined {
  const column = names.parts(`${arg}i`)?.find(({ root }) => lists.includes(root)),
    row = name("row");
  if (typeof column?.step === "number") {
    return method(name(column.root.name), "map", code("=>", [row], code("[]", row, column.step)));
  }
  const list = lists.find(({ name, leaf }) => name === `${arg}s` && !leaf.parent!.parent);
  return list && name(list.name);
}

/** The promise that `mend` would change nothing. */
function keptBy(promise: string, mend: LibraryName, ...options: Code[]): Claim {
  const calls = name("calls"), mended = call(mend, calls, ...options);
  return [{ promise, test: call("isSame", calls, mended), repair: code("=", calls, mended) }];
}

/** A key exists whenever one of `needing` uses it. With none of those, a key is new when it is added. */
function keyed(named: Named, args: string[], adding: Callable[], needing: Callable[]): Claim {
  const isFresh = needing.length === 0,
    initial = args.length === 1 ? initialOf(args[0], named) : undefined;
  const removing = named.all.filter((one) => isRemoving(one, named.prose) && !adding.includes(one));
  const choosing = namesOf(removing.filter((one) => positions([one], args).length === 0));
  if (positions(adding, args).length === 0 && !initial) return UNREAD;
  const [adds, removes, needs] = [adding, removing, needing].map((some) =>
    code("{}", ...positions(some, args))
  );
  const more = isFresh ? { isFresh } : choosing[0] ? { choosing } : {};
  const promise = `each ${args.join(" and ")} ${isFresh ? "is new" : "exists"} when it is used`;
  return keptBy(
    promise,
    "withKnownKeys",
    fields({ adding: adds, removing: removes, needing: needs, initial, ...more }),
  );
}

function fresh(named: Named): Claim[] | undefined {
  const { text, all, methods, args, names } = named;
  const [, owner] = text.match(/\b(\w+?)s? has (?:an? )?\w+ ids?\b/i) ?? [];
  const ids = namesOf(names.args).filter((one) => one.toLowerCase() === `${owner}id`.toLowerCase());
  const takers = methods.length > 0 ? methods : all.filter(isAdding);
  const claims = [...new Set([...args, ...ids])].map((arg) => {
    if (positions(takers, [arg]).length === 0) return UNREAD;
    const initial = initialOf(arg, named);
    const never = keptBy(
      `no ${arg} comes twice`,
      "distinctCalls",
      positionsOf(takers, arg),
      ...initial ? [initial] : [],
    );
    // Where the examples add a key again after its removal, it must only be absent.
    return /once|twice/.test(text) ? never : [...never, ...keyed(named, [arg], takers, [])];
  });
  // With no method named, it is about the constructor's values too.
  const columns = methods.length > 0 ? [] : args.flatMap((arg) => names.parts(`${arg}i`) ?? []);
  return claims[0] && [...claims, ...columns.filter(({ call }) => !call).map(uniqueness)];
}

function filled({ text, all, methods, args, lists, prose }: Named): Claim[] | undefined {
  // "a is called before b" and "b is only called after a" name the method that must come first.
  const [start, order, end] = text.split(/\b(before|after)\b/);
  const first = methods.filter(({ name }) =>
    (order === "after" ? end : order && start)?.includes(name)
  );
  const adding = first.length > 0 && first.length < methods.length
    ? first
    : all.filter((one) => isAdding(one) && !isRemoving(one, prose));
  const named = methods.filter((one) => !adding.includes(one));
  const needing = named.length > 0 || !/\bfirst\b|\bbefore\b/.test(text)
    ? named
    : all.filter((one) => !methods.includes(one));
  // A class with no adding method, such as an iterator, takes its items from the constructor's list.
  const [list] = adding.length === 0 && lists.length === 1 ? lists : [];
  const removing = all.filter((one) => isRemoving(one, prose) || (list && /^next/.test(one.name)));
  const isAboutArguments = args.length > 0 ||
    (/\bvalid\b/.test(text) && needing.some(({ params }) => params[0]));
  if (needing.length === 0 || isAboutArguments || (adding.length === 0 && !(list && removing[0]))) {
    return undefined;
  }
  const initial = list && code(".", call("valuesIn", name(list.name)), "length");
  const roles = fields({
    adding: namesOf(adding),
    removing: namesOf(removing),
    needing: namesOf(needing),
    initial,
  });
  return [
    keptBy(
      `there is an item whenever ${namesOf(needing).join(" or ")} is called`,
      "whileFilled",
      roles,
    ),
  ];
}

const AT_MOST =
  /(?:at most|no more than|up to|(?<=calls.* )less than or equal to|not exceed|(?:between|range) \[\d+,|<=),? ?(\d[\d *^,]*)/gi;
const METHODS =
  String.raw`(?:(?:each|every|all|any|the) )?(?:calls? (?:to|of) )?(?:method |function )?` +
  String.raw`(?<methods>\w+(?:(?:,|,? and|,? or) \w+)*?)(?: (?:call|method|function)s?)?`;
/** Starts a pattern for a sentence that denies nothing. */
const AFFIRMED = String.raw`(?!.*\b(?:not|never|no)\b(?!.* empty| been (?:removed|deleted))).*\b`;

export const CALL_RULES: Record<string, Rule> = {
  // A limit on one method's calls is applied to all calls together, so no input breaks it.
  "number of calls": {
    example: "At most 5 calls will be made",
    forms: [
      form`(?!.*(?:each call| in \w+ for \w+ queries|sum\(\w|\.length)).*\b(?:calls|called|operations|queries|invoked|invocations|requests)\b.*`,
    ],
    read({ text, names, solution: { calls } }) {
      const limits = [...text.matchAll(AT_MOST)].map(([, most]) => most.replace(/[ ,]+$/, ""));
      if (!calls || limits.length === 0) return undefined;
      return limits.flatMap((most) =>
        chainClaims(`1 <= ${names.nameFor(calls.at("length")!)} <= ${most}`, names)!
      );
    },
  },
  "in one method": {
    example: "In remove, id <= 5",
    forms: [
      form`(?:in|for) ${METHODS}[,:] (?<rest>.+)`,
      form`(?<rest>.+?),? \(?(?:in|for) ${METHODS}\)?`,
      form`(?<start>[\w.[\]]+ )(?:in|of|for|passed to) ${METHODS} (?<rest>(?:is|has) .+)`,
      form`there is (?<rest>.+ in \w+) (?:in|for) ${METHODS}(?: queries)?`,
    ],
    read({ solution, names, groups: { methods, start = "", rest }, read }) {
      const claims = methods.split(/,? (?:and|or) |, /).flatMap((called) => {
        const { params = [] } = solution.methods?.find(({ name }) => name === called) ?? {};
        const own = (start + rest).replace(/^(at .+) in (\w+)$/, "$2 has $1").replace(
          /(?<!['"])\b\w+/g,
          (word) => {
            const part = params.find(({ spellings }) => spellings.includes(word));
            return part ? names.nameFor(part) : word;
          },
        );
        return /_\d+_/.test(own) ? read(own) : [UNREAD];
      });
      return isRead(claims) ? claims : undefined;
    },
  },
  "rising arguments": {
    example: "The values of time are strictly increasing",
    forms: [
      /increasing|non-?decreasing|ascending|chronological|\b(larger|greater|later)\b.*\b(previous|last|earlier)/i,
    ],
    read: onCalls(({ text, all, methods, args, names }) => {
      const [arg] = args.length > 0
        ? args
        : namesOf(names.args).filter((one) => /^t$|time/i.test(one));
      const takers = methods.length > 0 ? methods : all;
      const isNumeric = names.args.every(({ name, shape }) => name !== arg || shape === "number");
      if (positions(takers, [arg]).length === 0 || args.length > 1 || !isNumeric) return undefined;
      const isLoose = /non-?decreasing|or equal|same|chronological|monotonic/i.test(text);
      const steps = /strictly/i.test(text) ? [1] : isLoose ? [0] : [1, 0];
      return [
        steps.flatMap((step) =>
          keptBy(`${arg} rises from call to call`, "risingCalls", positionsOf(takers, arg), step)
        ),
      ];
    }),
  },
  "new key": {
    example: "Each id given to add is unique",
    forms: [
      /\b(distinct|different|at most once|only once|twice|no duplicate|no two .* same)\b/i,
      /\bnot (already |yet |currently )?(exist|present|been(?! (removed|deleted))|in (use|the system))/i,
    ],
    read: onCalls(fresh),
  },
  "known key": {
    example: "For each call to remove, id exists in the box",
    forms: [
      form`${AFFIRMED}(?:exists?|existing|valid|active|present|previously|already|refers|in the system|(?:been|was) (?:added|inserted|registered))\b.*`,
    ],
    read: onCalls((named) => {
      const { all, methods, args } = named, others = all.filter((one) => !methods.includes(one));
      const needing = methods.length > 0 ? methods : others.filter((one) => !isAdding(one));
      if (args.length === 0 || positions(needing, args).length === 0) return undefined;
      return [keyed(named, args, others.filter(isAdding), needing)];
    }),
  },
  "an item to take": {
    example: "peek and remove are only called on a non-empty box",
    forms: [
      form`${AFFIRMED}(?:empty|at least (?:one|once|1)\b(?! (?:un|free|avail))|valid|first (?:\w+ )?call|called (?:only )?(?:first|before|after))\b.*`,
    ],
    read: onCalls(filled),
  },
  "argument from a list": {
    example: "id is one of ids",
    forms: [
      form`(?:all |each |every )?(?:(?:the )?\w+ (?:of|in) )?(?<arg>\w+)(?<index>\[\w\])? (?:exists?|appears?|occurs?|is)(?: present)? (?:one of the \w+ )?(?:in|one of) (?<pool>\w+)`,
    ],
    read: onCalls(({ text, all, lists, names, groups: { arg, index, pool } }) => {
      const [part] = names.parts(arg) ?? [], list = lists.find(({ name }) => name === pool);
      if (!list || !part?.call || list.at("each")!.isList || !part.spellings.includes(arg)) {
        return undefined;
      }
      const isByLetters = part.shape === "string" && (!!index || /character|letter/.test(text));
      const values = isByLetters ? method(name(pool), "join", "") : name(pool);
      return [keptBy(`${arg} is in ${pool}`, "callsAmong", positionsOf(all, arg), values), [{
        part: part.leaf,
        like: list.leaf,
      }]];
    }),
  },
};
