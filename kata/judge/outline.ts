/** One line about an input that is too large to read. */
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { count, grouped, oneLine } from "@shared/authoring/text/text.ts";

/** What the items have in common: their range or their few values, and their order. */
function character(items: unknown[]): string {
  const kinds = new Set(items);
  if (kinds.size <= 4) {
    return `${kinds.size === 1 ? "all" : "each"} ${
      [...kinds].map((kind) => JSON.stringify(kind)).join(" or ")
    }`;
  }
  const numbers = items.filter((item) => typeof item === "number");
  if (numbers.length === 0) return `${grouped(kinds.size)} different`;
  const least = numbers.reduce((a, b) => Math.min(a, b)),
    most = numbers.reduce((a, b) => Math.max(a, b));
  const always = (holds: (a: number, b: number) => boolean): boolean =>
    numbers.every((number, i) => i === 0 || holds(numbers[i - 1], number));
  const order = always((a, b) => a <= b) ? "rising " : always((a, b) => a >= b) ? "falling " : "";
  return `${order}between ${grouped(least)} and ${grouped(most)}`;
}

function described(value: unknown): string {
  const text = JSON.stringify(value);
  if (text.length <= 30) return text;
  if (!Array.isArray(value)) {
    return `${count(text.length - 2, "character")}, ${character([...text.slice(1, -1)])}`;
  }
  if (!Array.isArray(value[0])) {
    const items = value.filter((item) => item !== null);
    return `${count(items.length, typeof items[0] === "number" ? "number" : "word")}, ${
      character(items)
    }`;
  }
  const isGrid = value.every((row) => row.length === value[0].length);
  const size = isGrid
    ? `${grouped(value.length)} by ${grouped(value[0].length)}`
    : count(value.length, "list");
  return `${size}, ${character(value.flat(3))}`;
}

export function outline({ declaration, signature }: Problem, args: Input): string {
  if (signature?.methods) {
    const [[entry, ...names], [first]] = args as [string[], unknown[][]];
    const calls = [...Map.groupBy(names, (name) => name)].map(([name, all]) =>
      `${grouped(all.length)} of ${name}`
    );
    return oneLine(
      `new ${entry}(${first.map(described).join(", ")}), then calls: ${calls.join(", ")}`,
      300,
    );
  }
  const label = (i: number): string => declaration ? `${declaration.names[i]}: ` : "";
  return oneLine(args.map((value, i) => label(i) + described(value)).join("; "), 300);
}
