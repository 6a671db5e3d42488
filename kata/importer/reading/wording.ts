/** Puts a sentence into the few words that the rules know. */

const LEAD_IN = new RegExp(
  `^(note:? |also,? )?(that )?(${
    [
      /(it is|it's) (also )?guaranteed/,
      /(you (may|can) (also |safely )?)?assume/,
      /(the )?(given )?(inputs?|graph|test ?cases|tests|(test |input )?data) (is|are|will be) (generated|designed|chosen)/,
    ].map(({ source }) => source).join("|")
  })?( such| so| in (such )?a way)?( that)?,? ?`,
  "i",
);
/** A remark in brackets only says the same again. */
const RESTATED =
  /,? (i\.?e\.|which (means|indicates)),? .*| ?\((i\.e\.|that is|inclusive|[01]-indexed)[^()]*\)|,? inclusive(ly)?$/gi;

export function tidied(sentence: string): string {
  return sentence.replace(LEAD_IN, "").replace(RESTATED, "").replace(/ ?[.,;]+$/, "");
}

/** Each is applied to what those before it made. */
const SYNONYMS: [from: RegExp, to: string][] = [
  [/(?<=\w)\(\)|(?<=\S )(always|also|directly or indirectly|pairwise) /g, ""],
  [/\b(won't be|(will|must) (not|never) be|cannot be|is never|isn't|aren't)\b/g, "is not"],
  [/\b(won't|doesn't|don't|do not|must not|will not|will never)\b/g, "does not"],
  [
    /\b((is|are) guaranteed to|must|will) be\b|\b(both )?are( both)?\b|\b(lies?|falls?)(?= in| between)/g,
    "is",
  ],
  [/\b((is|are) guaranteed to|must|will) /g, ""],
  [
    /\b(only )?(consists?|contains?|comprises?|have|has|is (consisting|made up|composed))\b( only| of){0,3}/g,
    "has",
  ],
  [/\bdoes not has( any)?\b/g, "has no"],
  [/\bthere (is not any|exists? no)\b/gi, "there is no"],
  [/\bthere (exists? (an?|some|at least one)|is one or more)\b/gi, "there is at least one"],
  [/\bunique\b/g, "distinct"],
  [/(?<=\bhas distinct [\w ]*?s),? (?=sorted|in the range)/g, " and is "],
  [/(?<=\bis )an (even|odd) \w+ (?=in the range|between)/g, "$1 and is "],
  [/\b(?:the )?(?:length|size) of (?:each|every) \w+ (?:in|of) (\w+)/gi, "$1[i].length"],
  [
    /\b(?:the )?(?:total length|sum of (?:the )?lengths) of (?:all )?(?:the )?(?:\w+ in )?(\w+)(?:\[i\])?/gi,
    "sum($1[i].length)",
  ],
  [
    /\b(?:the )?(?:length|size|number of (?:elements|characters)) (?:in|of) (?!the )([\w[\]]+)/gi,
    "$1.length",
  ],
  [
    /\b(?:the )?(?:total )?sum of (?:all )?(?:the )?(?:\w+ (?:in|of) (?!all))?([\w[\].]+)/gi,
    "sum($1)",
  ],
];

/** "nums will only contain unique values" is "nums has distinct values". `names` stay as they are. */
export function inPlainWords(sentence: string, names: string[]): string {
  const plain = SYNONYMS.filter(([from]) => !names.some((name) => name.match(from)));
  return plain.reduce((text, [from, to]) => text.replace(from, to), sentence);
}
