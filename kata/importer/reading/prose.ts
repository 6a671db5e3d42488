/**
 * What the prose says of inputs and answers. A promise that slips through here would have a right
 * solution rejected with no warning, so a doubtful sentence counts as unread.
 */
import { remainder } from "./chains.ts";
import { argsIn, phrasesIn } from "./definitions.ts";
import { refTo } from "../expression.ts";
import { ALWAYS_TRUE, type Claim, compared, NO_CLAIMS, UNREAD } from "../facts.ts";
import type { Page } from "../page.ts";
import type { Part } from "../parts.ts";
import { QUALITIES, saidIn, trees } from "./promises.ts";
import { readSentence } from "./rules.ts";
import { type Context, membership } from "./subjects.ts";
import * as traits from "./traits.ts";

/** Whole words or phrases, in any case. */
function anyOf(...forms: RegExp[]): RegExp {
  return new RegExp(`\\b(?:${forms.map(({ source }) => source).join("|")})\\b`, "i");
}

const PROMISE = anyOf(
  /guarantee[ds]|you (may|can) (safely )?assume|it is known that|custom judge/,
  /(inputs?|tests?|test ?cases?|test data)\b.* (generated|chosen|designed)/,
  /(inputs?|calls?) (is|are|will)( be)? always|always (an? )?(exist|valid|even|odd|be valid)s?/,
  /at most one (edge|road|flight)|(edge|road) to itself|(unique|exactly one|only one) (path|way) (between|to travel)/,
);
/** These tell of the puzzle's world or of its answer, and rule out no input. */
const HARMLESS = anyOf(
  /surrounded by|infinite(ly)?|optimally|takes? no time|can be (shown|proven|proved)|then there always/,
);

const OPEN_ANSWER = anyOf(
  /(return|output|print) any(?! order)|find any(?!.* (if|two))|return (one|either) of/,
  /any (one )?of (them|these|those)\b.*\b(accepted|correct|fine|valid)/,
  /any (\w+ )?(answer|solution)s?\b(?!.*(10|error)).*\b(accepted|correct)/,
  /(multiple|many|several|more than one) (\w+ )?(answers?|solutions?)\b.*\bany/,
  /returns? .*random(ly)?|random(ly)? .*returns?/,
);
const OTHER_ANSWER = anyOf(
  /(also|other|another)\b.*\b(accepted|acceptable|(valid|correct|possible) (answer|output)s?)/,
  /(is|are|be) also (an? )?(valid|correct)|(is|are|be) accepted/,
  /one (possible|valid|correct|such) (answer|output)/,
);

const GIVEN =
  /^(?:\w+,? )?(?:you(?: are|'re| will be)|we are)(?: also)? (?:given|provided)|^given\b|^there (?:is|are|exists?)\b(?! no restriction)|^(?:you|we) (?:also )?have (?!to)/i;
/** Where a sentence turns from what is given to what is asked. */
const TASK =
  /(?:[,:]|,? and|,? then) (?:\w+ly )?(?:return|find|determine|check|count|compute|calculate|convert|construct|implement|design|write|remove|delete|sort|merge|reverse|rearrange|reorder|partition|split|decide|generate|replace|insert|modify|make|print|group|trim|move|consider|create|build|add|rotate|swap|please|you|your|we|want|choose|evaluate)\b.*| return .*/i;

/** A sentence that may state a fact of the input, and the words that show that it does not. */
const STATING =
  /^(?:(?:note|also|additionally|that is|in other words)[,:]?(?: that)? )*(?:all|each|every|no|the|there|at (?:least|most)|both|exactly|these|it|its|they)\b/i;
const NOT_STATING = anyOf(
  /if|when(ever)?|return\w*|must|should|can|could|may|need|called|defined|considered|otherwise/,
  /operations?|answer|result\w*|after|you|your|we|sub\w+|score|cost|of an? \w+ is|number of|sum of|because|such that|not have to/,
  /solutions?|asked|not the|ids?|differ by|identifiers?|its own/,
);
const NARROWING = anyOf(
  /sorted|(in|de)creasing|(a|de)scending|distinct|unique|permutation|pairwise|no two|no adjacent/,
  /(is|are) (always )?connected|no (cycles?|duplicates?)|acyclic|(not|never) (overlap|intersect)/,
  /non-?overlapping|exactly (once|twice)|except (for )?one|will (always )?appear|symmetric/,
  /contains? all the|(is|are) valid|(same|equal) length|(is|was) (possibly rotated|rotated at)|only one repeated/,
);
/** Where the prose and a constraint both have words of one line, the constraint says it better. */
const SAME_AS = [
  /distinct|unique|permutation|different/i,
  /sorted|creasing|scending/i,
  /\b(even|odd)\b|% 2/i,
  /separated|single space/i,
  /\bconnected|reach/i,
  /rotated/i,
  /leading zero/i,
  /\bprime/i,
  /repeat|appears?|occurs?|except/i,
  /anagram/i,
];

function isSaidAgain(words: string, constraints: string): boolean {
  return SAME_AS.some((same) => same.test(words) && same.test(constraints));
}

type Reader = (parts: Part[], words: string, context: Context) => Claim[];

const each = (read: (part: Part, words: string) => Claim[]): Reader => (parts, words) =>
  parts.length > 0 ? parts.flatMap((part) => read(part, words)) : [UNREAD];

/** Words that narrow what is given. Each is taken out of the phrase once it has been read. */
const PLAIN_QUALITIES: [RegExp, Reader][] = [
  [
    anyOf(/not necessarily (with )?\w+|(may|might|can) (contain|have) (duplicate|repeat)\w*/),
    () => NO_CLAIMS,
  ],
  [anyOf(/balanced|(complete|perfect|full|special) binary/), () => [UNREAD]],
  [anyOf(/n-ary( tree)?/), (_, __, { names }) => names.nodes().length > 0 ? NO_CLAIMS : [UNREAD]],
  [anyOf(/binary search trees?|BSTs?/), each((part) => [traits.searchTree(part)])],
  [anyOf(/binary trees?/), (_, __, { names }) => names.nodes().length > 0 ? NO_CLAIMS : [UNREAD]],
  [
    anyOf(/(a |the )?tree \(i\.e\.[^)]*|trees?|exactly n - 1 \w+/),
    (_, __, context) => trees(context),
  ],
  [
    anyOf(/binary(?= (string|array|matri|grid))/),
    each((part) => membership(part, "0 and 1", false) ?? [UNREAD]),
  ],
  [
    anyOf(
      /(sorted )?(in (an? )?)?(strictly |non-?)?((in|de)creasing|(a|de)scending)( order)?|sorted/,
    ),
    each((part, words) => {
      const { leaf } = part, isFlat = leaf.parent === part || leaf.parent?.isNodes;
      return [
        isFlat || leaf === part
          ? traits.orderingIn(words, isFlat ? leaf : part.at("each")!)
          : UNREAD,
      ];
    }),
  ],
  [anyOf(/permutations?/), each(traits.permutation)],
  [
    anyOf(/distinct|unique|(without|no) duplicates?/),
    each((part) => [traits.uniqueness(part.at("each")!)]),
  ],
  [
    anyOf(/(same|equal)[- ](length|size)s?/),
    (parts, _, { names }) => {
      const own = traits.sameLengths(parts);
      return own.every((claim) => claim.length > 0) ? own : traits.sameLengths(names.args);
    },
  ],
  [
    anyOf(/(even|odd)[- ](length|size)/),
    each((part, words) => [remainder(refTo(part.at("length")!), 2, /odd/.test(words) ? 1 : 0)]),
  ],
  [
    anyOf(/square (matrix|grid)/),
    each((part) => {
      const width = part.at("each")?.at("length");
      return [width ? [compared(width, "==", part.at("length")!)] : UNREAD];
    }),
  ],
];

/** Words that narrow what is given, in ways that no rule reads. */
const UNKNOWN_QUALITY = anyOf(
  /connected (\w+ )?graph|connected,|acyclic|DAG|adjacency|symmetric|valid|non-?overlapping|disjoint/,
  /palindrom\w+|exactly(?! two players| \w+ '.')|prime|format|anagrams?|even|odd|at most one|except (for )?one/,
  /encoded|expression|equation|roman|serializ\w+|traversal|separated|no two|leading zero\w*/,
  /contains all the|mountain array|bitonic|rotated|\w+-wise/,
);

function phraseClaims(phrase: string, context: Context, constraints: string): Claim[] {
  const parts = saidIn(phrase, [], context).topics, claims: Claim[] = [];
  const numbers = argsIn(phrase, context.names).filter(({ shape }) => shape === "number");
  let rest = phrase;
  if (numbers.length === 2 && /two (distinct|different)/.test(phrase)) {
    claims.push([compared(numbers[0], "!=", numbers[1])]);
    rest = rest.replace(/two (distinct|different)/, "");
  }
  for (const [pattern, read] of QUALITIES) {
    const match = rest.match(pattern), own = match && read(saidIn(phrase, match, context));
    if (!own) continue;
    claims.push(...own);
    rest = rest.replace(new RegExp(pattern, "gi"), "");
  }
  for (const [pattern, read] of PLAIN_QUALITIES) {
    rest = rest.replace(new RegExp(pattern, "gi"), (words) => {
      const fallback = isSaidAgain(words, constraints) ? [ALWAYS_TRUE] : [];
      claims.push(...read(parts, words, context).map((claim) => [...claim, ...fallback]));
      return "";
    });
  }
  const [, set] = phrase.match(/(?:consist\w+ of|containing only) (.*?)\.?$/) ?? [];
  for (const part of set ? parts : []) {
    claims.push(...membership(part, set, false)?.map((claim) => [...claim, ALWAYS_TRUE]) ?? []);
  }
  const isUnknown = rest.match(new RegExp(UNKNOWN_QUALITY, "gi"))
    ?.some((words) => !isSaidAgain(words, constraints));
  return isUnknown ? [...claims, UNREAD] : claims;
}

/** Nothing, for a sentence that only explains the task. */
export function readProse(context: Context, sentence: string, page: Page): Claim[] {
  const constraints = page.constraints.join(" ");
  if (context.solution.result !== "boolean" && asksForAny(sentence)) return [UNREAD];
  if (PROMISE.test(sentence) && !HARMLESS.test(sentence)) return readSentence(context, sentence);
  if (page.conditions.has(sentence)) return NO_CLAIMS;
  const given = !GIVEN.test(sentence)
    ? NO_CLAIMS
    : phrasesIn(sentence.replace(TASK, "")).flatMap((one) =>
      phraseClaims(one, context, constraints)
    );
  const [first] = sentence.split(/[^\w]/), [quality] = sentence.match(NARROWING) ?? [];
  const isStating = (STATING.test(sentence) || context.names.knows(first)) &&
    !NOT_STATING.test(sentence);
  if (given.length > 0 || !quality || !isStating) return given;
  return isSaidAgain(quality, constraints) ? NO_CLAIMS : readSentence(context, sentence);
}

export function asksForAny(sentence: string): boolean {
  return OPEN_ANSWER.test(sentence);
}

/** Whether an example's explanation tells that other answers are right too. */
export function allowsOthers(explanation: string): boolean {
  return OTHER_ANSWER.test(explanation);
}
