/** The table of rules, and how a sentence is read by it. The order of the rules plays no part. */
import { type Claim, isRead, UNREAD } from "../facts.ts";
import { sentencesIn } from "../page.ts";
import type { Part } from "../parts.ts";
import { argsIn } from "./definitions.ts";
import type { Rule, Said } from "./rule.ts";
import { CALL_RULES } from "./rules/calls.ts";
import { GRAPH_RULES } from "./rules/graphs.ts";
import { LIST_RULES } from "./rules/lists.ts";
import { NUMBER_RULES } from "./rules/numbers.ts";
import { TEXT_RULES } from "./rules/texts.ts";
import { type Context, subjects } from "./subjects.ts";
import { inPlainWords, tidied } from "./wording.ts";

export const RULES: Record<string, Rule> = {
  ...NUMBER_RULES,
  ...LIST_RULES,
  ...TEXT_RULES,
  ...GRAPH_RULES,
  ...CALL_RULES,
};

/** Longer than any sentence that a rule is for. The cap keeps the patterns quick. */
const LONGEST = 300;

export function plainly({ solution, names }: Context, text: string): string {
  return inPlainWords(text, [...solution.methods ?? [], ...names.args].map(({ name }) => name));
}

/** What a rule makes of a match. An adjective that could be about several lists is about none. */
export function applied(
  context: Context,
  name: string,
  text: string,
  { 0: match, groups = {} }: RegExpMatchArray,
  isAdjective: boolean = false,
): Claim[] | undefined {
  const at = ({ spellings }: Part): number =>
    Math.max(...spellings.map((one) => text.search(new RegExp(`\\b${RegExp.escape(one)}\\b`))));
  const named = context.names.parts(text.match(/^_\d+_/)?.[0] ?? "") ??
    argsIn(text, context.names).sort((a, b) => at(a) - at(b));
  const [own, all] = [named, context.names.args].map((some) =>
    some.filter((one) => one.at("each"))
  );
  const isOpen = isAdjective && all.length > 1 && !all.every(({ isNodes }) => isNodes);
  const parts = groups.subject ? subjects(context, groups.subject) : own[0] || isOpen ? own : all;
  const read: Said["read"] = (other) => readPlain(context, other);
  const claims = parts && RULES[name].read({ ...context, text, match, groups, parts, named, read });
  if (claims && isRead(claims)) context.onRule?.(name);
  return claims;
}

/** The claims of all the rules that read the whole sentence, or else of those that read some. */
function byRules(context: Context, text: string, kind: "forms" | "words"): Claim[] | undefined {
  const readings = Object.entries(RULES).flatMap(([name, rule]) =>
    (rule[kind] ?? []).values().map((pattern) => text.match(pattern))
      .map((match) => match && applied(context, name, text, match))
      .filter((claims) => !!claims).take(1).toArray()
  );
  const whole = readings.filter(isRead);
  return readings.length > 0 ? (whole.length > 0 ? whole : readings).flat() : undefined;
}

/** "A and B", where B may leave out the subject of A. With `isStrict`, B must be a clause. */
function byHalves(context: Context, text: string, isStrict: boolean): Claim[] | undefined {
  let partly: Claim[] | undefined;
  for (const { 0: joint, index } of text.matchAll(/,? and |[,;] /g)) {
    const start = text.slice(0, index), rest = text.slice(index + joint.length);
    const [subject, verb] = start.split(/ (is|has) /);
    const first = byRules(context, start, "forms") ??
      (verb ? byRules(context, start, "words") : undefined);
    if (!first) continue;
    const seconds = [rest, `${subject} ${rest}`, `${subject} ${verb} ${rest}`];
    const second = (["forms", "words"] as const).values()
      .flatMap((kind) => seconds.values().map((one) => byRules(context, one, kind))).find(Boolean);
    const claims = [...first, ...second ?? [UNREAD]];
    if (isRead(claims)) return claims;
    // What follows may be the rest of a list, and not a promise of its own.
    const isClause = joint.includes("and") && /\b(is|has)\b/.test(rest);
    if (second || isClause || !isStrict) partly ??= claims;
  }
  return partly;
}

function readPlain(context: Context, text: string): Claim[] {
  if (/^\w+ == [^,<]+, \w+ == /.test(text)) {
    return text.split(", ").flatMap((one) => readPlain(context, one));
  }
  return byRules(context, text, "forms") ?? byHalves(context, text, true) ??
    byRules(context, text, "words") ?? byHalves(context, text, false) ?? [UNREAD];
}

/** What a sentence claims. One claim with no readings stands for what was not understood. */
export function readSentence(context: Context, sentence: string): Claim[] {
  if (sentence.length > LONGEST) return [UNREAD];
  return sentencesIn(sentence).map(tidied).filter((text) => text !== "")
    .flatMap((text) => readPlain(context, plainly(context, text)));
}
