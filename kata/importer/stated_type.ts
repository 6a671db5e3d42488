/** What a type in a starter says, in any of its languages. */
import type { Shape } from "@shared/authoring/declaration/shape.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";

/** Which kind of number or text a value is, or the items of a list are. */
export type Scalar = "int" | "long" | "double" | "char" | "string";

export interface StatedType {
  /** Undefined for `Node`, which the site uses for several kinds. */
  shape?: Shape;
  scalar?: Scalar;
  isJavaList?: boolean;
}

const BASES: [RegExp, Shape | undefined, Scalar?][] = [
  [/^(number|bigint)$/, "number"],
  [/^(int|Integer)$/, "number", "int"],
  [/^(long( long)?( int)?|Long|u?int(32|64)_t|ll)$/, "number", "long"],
  [/^(double|Double|float)$/, "number", "double"],
  [/^(char|[cC]haracter)$/, "string", "char"],
  [/^(str|[sS]tring)$/, "string", "string"],
  [/^(bool|[bB]oolean)$/, "boolean"],
  [/^(void|None)$/, "void"],
  [/^ListNode$/, "linked"],
  [/^TreeNode$/, "tree"],
  [/^_?Node$/, undefined],
];

const LIST = /\[\]|\b(?:(?:Readonly)?Array|vector|[Ll]ist) ?[<[]/g;
const NOISE =
  /\b(const|readonly|Optional|std)\b|\| ?(null|undefined|None)\b|\bnull ?\||[<>[\]()&*:]/g;

/** Undefined if the type says too little, so that the examples must tell. Throws `UsageError`. */
export function statedType(type: string, isExact: boolean = false): StatedType | undefined {
  const base = type.replace(LIST, " ").replace(NOISE, " ").replace(/\s+/g, " ").trim();
  if (/^(any|unknown|auto|object|list|)$/i.test(base) || /^[([]*\[\w|[(<]\[\w/.test(type)) {
    return undefined;
  }
  const found = BASES.find(([names]) => names.test(base));
  if (!found) {
    throw new UsageError(
      `The starter has the type ${oneLine(type, 40)}, which cannot be judged. These can: ` +
        "numbers, strings, booleans, ListNode, TreeNode, Node, and lists of them.",
    );
  }
  const [, item, scalar] = found;
  return {
    shape: item && (type.match(LIST) ?? []).reduce<Shape>((list) => ({ list }), item),
    // Python's int may be a long, and its str or TypeScript's string a char.
    scalar: isExact || (scalar !== "int" && scalar !== "string") ? scalar : undefined,
    isJavaList: /\bList ?</.test(type),
  };
}
