import type { StoredCase } from "../contract.ts";

/** Counterexamples, then samples, then the rest. Each kind is smallest first. */
export function inTeachingOrder(cases: readonly StoredCase[]): StoredCase[] {
  const rank = ({ name }: StoredCase): number =>
    name.startsWith("counterexample-") ? 0 : name.startsWith("sample-") ? 1 : 2;
  return smallestFirst(cases).sort((a, b) => rank(a) - rank(b));
}

export function smallestFirst(cases: readonly StoredCase[]): StoredCase[] {
  return cases.toSorted((a, b) => a.input.length - b.input.length || (a.name < b.name ? -1 : 1));
}
