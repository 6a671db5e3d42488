/** Problems that a declaration cannot state. Importing one would judge some other problem. */
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";

/** The words that show a cause, and the cause. */
type Sign = [RegExp, string];

const RANDOM = "its answers are random";

const IN_ANY: Sign[] = [
  [/custom judge/i, "the site checks its answers with a judge of its own"],
  [/\b(different|two|three|four|five|multiple|kinds of) threads\b/i, "it is about threads"],
  [/\bNestedInteger\b|\bnested list of integers/, "it takes nested lists of the site's own class"],
];

const IN_CLASSES: Sign[] = [
  [/\brandom(ly)?\b|\bequally likely\b/i, RANDOM],
  [/\b(existing|given an?) iterator\b/i, "it takes an object of the site's own"],
];

const IN_FUNCTIONS: Sign[] = [
  [/\b(returns?|generates?) an? (uniform(ly)? )?random\b(?!.*\b(probability|distinct))/i, RANDOM],
  [
    /\bAPIs?\b|\b(interface|interactive problem|helper (object|function)|hidden (formula|grid))\b|\b(not|cannot|can't) (be given |have )?(direct(ly)? )?access\b|\b(object|instance) of (the )?class\b/i,
    "a solution must call an interface, or gets only part of the input",
  ],
  [
    /\b(doubly|circular(ly)?( sorted| singly)?)[- ]linked list|\b(next right|child pointer|parent pointer|reference to its parent|quad-?tree|objects?, not (lists|arrays))/i,
    "it has nodes or objects of a kind that cannot be judged",
  ],
];

export function cannotImport(cause: string): UsageError {
  return new UsageError(`This problem cannot be imported: ${cause}.`);
}

/** Throws `UsageError` if the prose shows that the examples are not what a solution gets and gives. */
export function requireStatable(prose: string, isClass: boolean): void {
  for (const [sign, cause] of [...IN_ANY, ...isClass ? IN_CLASSES : IN_FUNCTIONS]) {
    const [words] = prose.match(sign) ?? [];
    if (words) throw cannotImport(`${cause} (it says "${oneLine(words, 40)}")`);
  }
}
