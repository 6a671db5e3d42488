/** A fixed number of parts, each of its own kind. The arguments of a problem are one. */
import { count } from "../text/text.ts";
import { tupleType, typeOf } from "./value_type.ts";
import { flawIn, inside, limitsWithin, type Node, type ValueOf } from "./node.ts";

export function tuple<const Parts extends Node[]>(
  ...parts: Parts
): Node<{ -readonly [I in keyof Parts]: ValueOf<Parts[I]> }> {
  const node: Node<unknown[]> = {
    shape: { tuple: parts.map(({ shape }) => shape) },
    type: tupleType(parts.map(typeOf)),
    reals: parts.some(({ reals }) => reals),
    parts,
    make: (draw) => parts.map((part) => part.make(draw)),
    bind(value, scope): void {
      if (Array.isArray(value)) parts.forEach((part, i) => part.bind?.(value[i], scope));
    },
    flaw(value, scope) {
      if (!Array.isArray(value) || value.length !== parts.length) {
        return flawIn(value, `a list of ${count(parts.length, "value")}`);
      }
      for (let i = 0; i < parts.length; i++) {
        const flaw = parts[i].flaw(value[i], scope);
        if (flaw) return inside(i, flaw);
      }
    },
    fit: (value, draw) => parts.map((part, i) => part.fit(value[i], draw)),
    *shrink(value): Iterable<unknown[]> {
      for (const [i, part] of parts.entries()) {
        for (const simpler of part.shrink(value[i])) yield value.with(i, simpler);
      }
    },
    limits: (name) =>
      parts.flatMap((part, i) => limitsWithin(part, `${name}[${i}]`, (all: unknown[]) => [all[i]])),
  };
  return node as never;
}
