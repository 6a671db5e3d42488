/** What only the whole run can tell: which structures are nodes, and which are changed and put back. */
import type { Structure, Trace, Value } from "../../languages/trace.ts";

/** A structure as it is from one step on. */
type Version = Structure & { step: number };

const LETTER_KEY = /^"?[\p{L}\d]"?$/u, END_KEY = /^"?.?"?$/;

/** Each item with its key, which for a list is its index. */
export function entriesIn({ keys, items }: Structure): [Value, Value][] {
  return items.map((item, i) => [keys?.[i] ?? String(i), item]);
}

export function memberOf(structure: Structure | undefined, name: string): Value | undefined {
  return structure?.items[structure.keys?.indexOf(name) ?? -1];
}

export class History {
  /** The ids of the nodes of lists, trees, tries and graphs. */
  readonly nodes: Set<Value>;
  readonly #versions = new Map<Value | undefined, Version[]>();

  constructor(readonly trace: Trace) {
    for (const [step, { changes }] of trace.steps.entries()) {
      for (const [id, structure] of Object.entries(changes)) {
        if (!this.#versions.has(+id)) this.#versions.set(+id, []);
        this.#versions.get(+id)!.push({ ...structure, step });
      }
    }
    const ids = [...this.#versions.keys()] as number[];
    this.nodes = new Set([...this.#linkedObjects(ids), ...this.#tries(ids)]);
  }

  versionsOf(value: Value | undefined): Version[] {
    return this.#versions.get(value) ?? [];
  }

  /** Whether it changes and never gets earlier contents back, as a memo does and a backtracked path does not. */
  onlyGains(value: Value): boolean {
    const versions = this.versionsOf(value), items = versions.flatMap(({ items }) => items);
    const parts = [...new Set([value, ...items])].map((part) => this.versionsOf(part));
    const isNeverPutBack = (all: Version[]): boolean =>
      new Set(all.map(({ keys, items, size }) => `${keys} ${items} ${size}`)).size === all.length;
    return parts.some((all) => all.length > 1) && parts.every(isNeverPutBack);
  }

  /** Every structure that it ever holds. */
  #held(id: number): number[] {
    const items = this.versionsOf(id).flatMap(({ items }) => items);
    return [...new Set(items)].filter((item) => typeof item === "number");
  }

  /** An object is a node if its class is named so, or if one of its class ever holds another. */
  #linkedObjects(ids: number[]): number[] {
    const classOf = (id: number): string | undefined => {
      const { kind, type, keys = [] } = this.versionsOf(id)[0] ?? {};
      if (kind !== "object") return undefined;
      if (type !== "Object") return type;
      // A plain object goes by its members. One that starts empty or with letters is a table.
      return keys.some((key) => !LETTER_KEY.test(`${key}`)) ? `{${keys.toSorted()}}` : undefined;
    };
    const linked = new Set<string | undefined>();
    for (const id of ids) {
      const own = classOf(id);
      if (own === undefined || linked.has(own)) continue;
      const near = this.#held(id).flatMap((held) => classOf(held) ? [held] : this.#held(held));
      if (/Node$|[{,]next[,}]/.test(own) || near.some((to) => classOf(to) === own)) linked.add(own);
    }
    return ids.filter((id) => linked.has(classOf(id)));
  }

  /** The maps of a trie: letters lead to more of them, and any other key, such as "#", to plain data. */
  #tries(ids: number[]): number[] {
    const isTable = (value: Value): boolean => {
      const { kind, type } = this.versionsOf(value)[0] ?? {};
      return kind === "map" || type === "Object";
    };
    const verdicts = new Map<Value, boolean>();
    const isTrie = (value: Value): boolean => {
      if (verdicts.has(value)) return verdicts.get(value)!;
      verdicts.set(value, false);
      const fits = ([key, item]: [Value, Value]): boolean =>
        LETTER_KEY.test(`${key}`)
          ? item === "…" || isTrie(item)
          : !isTable(item) || END_KEY.test(`${key}`);
      const holds = isTable(value) && this.versionsOf(value).flatMap(entriesIn).every(fits);
      return verdicts.set(value, holds).get(value)!;
    };
    const parents = ids.filter((id) => isTrie(id) && this.#held(id).some(isTrie));
    return parents.flatMap((id) => [id, ...this.#held(id).filter(isTrie)]);
  }
}
