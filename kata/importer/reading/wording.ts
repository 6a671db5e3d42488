/** Puts a sentence into the words that the rules know. */

const LEAD_IN =
  /^(note:? |also,? )?(that )?((it is|it's) (also )?guaranteed|(you (may|can) (also |safely )?)?assume|(the )?(given )?(inputs?|graph|test ?cases|tests|(test |input )?data) (is|are|will be) (generated|designed|chosen)( such| so| in a way| in such a way)?)?( that)?,? ?/i;
/** A remark in brackets only says the same again. */
const RESTATED =
  /,? (i\.?e\.|which (means|indicates)),? .*| ?\((i\.e\.|that is|inclusive|0-indexed|1-indexed)[^()]*\)|,? inclusive(ly)?$/gi;

export function tidied(sentence: string): string {
  return sentence.replace(LEAD_IN, "").replace(RESTATED, "").replace(/ ?[.,;]+$/, "");
}

const INDICES = "(?:for|where) (?:all |each |every |any )?(?:valid )?(?:index |indices )?" +
  /(?:[ij](?:, ?j)?(?: in (?:the range )?\[0, .+[\])])?|0 <= [ij] <=? [\w.]+(?: - \d)?)/.source;

/** Each is applied to what those before it made. */
const REWRITES: [from: RegExp, to: string][] = [
  [/(?<=\w)\(\)/g, ""],
  [/\b(won't|doesn't|don't|will not|will never)\b(?! be)/g, "does not"],
  [/\b(isn't|aren't|won't be|will not be|will never be|cannot be|is never)\b/g, "is not"],
  [/(?<=\w )(always|also|directly or indirectly) /g, ""],
  [/\b((is|are) guaranteed to|must) /g, "will "],
  [/\bwill (?=have|contain|consist|represent|form|exist|appear|occur)/g, ""],
  [/\b(lies?|falls?) (?=(with)?in|between)/g, "is "],
  [/\b(comprises?( of)?|(is|are) (made|formed) of)/g, "consists of"],
  [/\b(no more than|up to|a maximum of)\b/gi, "at most"],
  [
    /\bthere (exists?|will be) (an?|some|at least one)\b|\bthere (is|are) one or more/gi,
    "there is at least one",
  ],
  [new RegExp(`^${INDICES},? (?!that|such|where|if)|,? ${INDICES}$`, "gi"), ""],
  [/\.length(\[\w\])/g, "$1.length"],
  [/\b(?:the )?(?:length|size) of (?:each|every) \w+ (?:in|of) (\w+)/gi, "$1[i].length"],
  [
    /\b(?:the )?(?:total length|sum of (?:the )?lengths) of (?:all )?(?:the )?(?:\w+ in (?!all))?(\w+)(?:\[i\])?/gi,
    "sum of $1[i].length",
  ],
  [
    /\b(?:the )?(?:length|size|number of (?:elements|characters)) (?:in|of) ([\w[\]]+)/gi,
    "$1.length",
  ],
  [
    /\b(?:the )?(?:total )?sum of (?:all )?(?:the )?(?:\w+ (?:in|of) (?!all))?([\w[\].]+)/gi,
    "sum($1)",
  ],
  [/(sum\(\S+) (?:in|over|across|for) all [\w ]+?(?= (?:is|does|will|<))/g, "$1"],
  [/(sum\(\w+\)) and (\w+)(?= (?:is|does|will|<))/g, "$1 + sum($2)"],
  [/^(\S+) and (\S+) (?:is|are) not (?:equal|the same)$/g, "$1 != $2"],
  [/^(\w+) is (?:the )?([\w[\]]+\.length)$/g, "$1 == $2"],
  [/^(\w+) is a valid index (?:in|of|into) (\w+)$/g, "0 <= $1 < $2.length"],
  [
    /^(\w+) (?:has|contains) ((?:at least |at most |exactly )?(?:\d+|[b-z])) (?:elements|characters)$/g,
    "$1.length is $2",
  ],
  [/^(\w+) (?:has|is of) (?:an? )?(even|odd) length$/g, "$1.length is $2"],
  [
    / (?:fits?|will fit) (?:with)?in an? (?:signed )?32-bit (?:signed )?integer$/g,
    " is between -2^31 and 2^31 - 1",
  ],
  [
    /^(?:no two \w+ (?:in|of) (\w+) are (?:equal|the same)|there are no duplicates in (\w+))$/gi,
    "$1$2 has no duplicates",
  ],
  [
    /^no (edge|road|pair) (appears|occurs|is given) (twice|more than once)$/gi,
    "all $1s are distinct",
  ],
  [/\beach (?:cell|entry) (?:in|of) (?:the )?(\w+)/gi, "$1[i][j]"],
  [
    /^(\w+) (has|contains) at least one (\S+) and at least one (\S+)$/g,
    "$1 has at least one $3, and $1 has at least one $4",
  ],
  [/^(\S+) is a non-empty (string .+)/g, "$1 is non-empty and is a $2"],
  [/\b(?:an? )?(positive|(?:non-?)?negative|non-?zero) (?:integer|number)s?$/g, "$1"],
  // Two promises in one phrase.
  [/^(\S+) is an (even|odd) (?:integer|number) (?=in|between)/g, "$1 is $2 and "],
  [
    /^(.+) (?:has|have|contains?) (unique|distinct) [\w ]+? (?=in the range|between|from)/g,
    "values of $1 are $2 and ",
  ],
  [
    /^the number of (.+) in (\w+) (?:is|will be) ((?:at least|at most|exactly) \w+)$/gi,
    "$2 has $3 $1",
  ],
  [/^there (?:is|are) (at least one [\w-]+ \w+) in (\w+)$/gi, "$2 has $1"],
];

/** Says the same, or more: what holds for some indices comes to hold for all. */
export function reworded(sentence: string): string {
  return REWRITES.reduce((text, [from, to]) => text.replace(from, to), sentence);
}
