/** Names in C++ and Java. */

/** The words that either language reserves, and that TypeScript allows as an argument's name. */
const KEYWORDS = new Set(
  ("abstract and asm assert auto bool boolean byte char concept double explicit extern final float " +
    "friend goto inline int long mutable namespace native not operator or register requires short " +
    "signed sizeof struct synchronized template throws transient typedef union unsigned using " +
    "virtual volatile xor").split(" "),
);

export const legalName = (name: string): string => KEYWORDS.has(name) ? `${name}_` : name;
