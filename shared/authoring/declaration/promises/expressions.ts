/** Arithmetic expressions in which nothing is divided by zero and every value fits in 32 bits. */
import { type Length, list } from "../lists.ts";
import { flawIn, type Node, only } from "../node.ts";
import { oneOf } from "../numbers.ts";

const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.trunc(a / b),
};
const OPERATORS = Object.keys(OPERATIONS);

const fits = (value: number): boolean => (value | 0) === value;
const isDigit = (letter: string = ""): boolean => letter >= "0" && letter <= "9";

/** The nearest valid expression, which has an odd number of tokens. `spares` are numbers to use. */
function validPostfix(tokens: string[], spares: string[]): string[] {
  const length = tokens.length - 1 + tokens.length % 2, stack: number[] = [];
  return tokens.slice(0, length).map((token, i) => {
    const isOperator = OPERATORS.includes(token);
    if (stack.length < 2 || (!isOperator && stack.length < length - i)) {
      const number = isOperator ? spares[i % spares.length] : token;
      stack.push(Number(number));
      return number;
    }
    const b = stack.pop()!, a = stack.pop()!;
    // Either the sum or the difference always fits.
    const operator = [isOperator ? token : OPERATORS[i % 4], "+", "-"]
      .find((one) => fits(OPERATIONS[one](a, b))) ?? "/";
    stack.push(OPERATIONS[operator](a, b));
    return operator;
  });
}

/** The tokens of an expression in reverse Polish notation, such as `["2", "-7", "*"]`. */
export function postfix(number: Node<number>, length: Length): Node<string[]> {
  const operator = oneOf(...OPERATORS), [{ min, max }] = number.limits("");
  const token: Node<string> = {
    shape: "string",
    make: (draw) => draw.number(token, 0, 1) ? operator.make(draw) : String(number.make(draw)),
    flaw: (text, scope) =>
      !operator.flaw(text, scope) ||
        (String(Number(text)) === text && !number.flaw(Number(text), scope))
        ? undefined
        : flawIn(text, `an operator, or a whole number from ${min} to ${max}, in quotes`),
    fit: (text) => text,
    shrink: (text) =>
      OPERATORS.includes(text)
        ? operator.shrink(text)
        : Iterator.from(number.shrink(Number(text))).map(String),
    limits: () => [],
  };
  const mend = (tokens: string[]): string[] =>
    validPostfix(tokens, [...tokens.filter((one) => !OPERATORS.includes(one)), String(max)]);
  return only(
    list(token, length),
    "a valid reverse Polish expression whose values fit in 32 bits",
    (tokens) => tokens.length > 0 && String(mend(tokens)) === String(tokens),
    mend,
  );
}

/** The nearest well-formed text of the same length, with numbers of up to `digits` digits. */
function wellFormed(text: string, digits: number, unaryMinus: boolean): string {
  const letters: string[] = [];
  let depth = 0, last = "(", number = "";
  for (const wanted of text) {
    const needsOperand = last !== ")" && !isDigit(last);
    // How many letters are left over once the expression has been closed.
    const spare = text.length - letters.length - depth - Number(needsOperand);
    const isAllowed = wanted === " "
      ? spare > 0
      : needsOperand
      ? isDigit(wanted) || (wanted === "(" && spare > 1) ||
        (wanted === "-" && unaryMinus && last === "(" && spare > 0)
      : isDigit(wanted)
      ? spare > 0 && Number(number) > 0 && number.length < digits
      : wanted === ")"
      ? depth > 0
      : wanted !== "(" && spare > 1;
    const other = needsOperand ? "1" : spare > 1 ? "+" : depth > 0 ? ")" : " ";
    const letter = isAllowed ? wanted : other;
    letters.push(letter);
    depth += Number(letter === "(") - Number(letter === ")");
    number = isDigit(letter) ? number + letter : "";
    if (letter !== " ") last = letter;
  }
  return letters.join("");
}

/** Whether each number and each step of a well-formed expression fits. */
function staysInRange(text: string): boolean {
  const outer = [];
  let level = { sum: 0, term: 0, operator: "+" };
  for (const [token] of text.matchAll(/\d+|\S/g)) {
    if (OPERATORS.includes(token)) level.operator = token;
    else if (token === "(") {
      outer.push(level);
      level = { sum: 0, term: 0, operator: "+" };
    } else {
      const value = token === ")" ? level.sum + level.term : Number(token);
      if (token === ")") level = outer.pop()!;
      const startsTerm = "+-".includes(level.operator);
      if (startsTerm) level.sum += level.term;
      level.term = OPERATIONS[level.operator](startsTerm ? 0 : level.term, value);
      if (![value, level.term, level.sum + level.term].every(fits)) return false;
    }
  }
  return true;
}

/**
 * An expression such as "2 - (30+4)". The alphabet has the digits, the space, "+", and any of
 * "-*()/". With `unaryMinus`, the text and each bracket may open with a minus.
 */
export function infix(
  text: Node<string>,
  { unaryMinus = false }: { unaryMinus?: boolean } = {},
): Node<string> {
  return only(
    text,
    "a valid expression whose values fit in 32 bits",
    (all) => all !== "" && wellFormed(all, 10, unaryMinus) === all && staysInRange(all),
    (all) => {
      const formed = wellFormed(all, 10, unaryMinus);
      if (staysInRange(formed)) return formed;
      // Numbers get short, and a product or quotient keeps only its last step, by a positive number.
      return wellFormed(all, 2, unaryMinus).replace(/[*/](?! *[1-9]\d* *([-+)]|$))/g, "+");
    },
  );
}
