/**
 * A problem's generated inputs and their answers, kept from run to run in one entry of the cache.
 * The entry is a list of named groups, with an empty line between them. A group has its name on one
 * line, and then a line for each input: its name, its answer and its arguments, with tabs between.
 */
import type { NamedInput } from "@shared/authoring/inputs/generated.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { fromJson, jsonOf } from "../runners/json_input.ts";
import { loadText, storeText } from "../system/cache.ts";

/** An input to try. */
export interface Probe extends NamedInput {
  /** The right answer, once it is known. */
  expected?: string;
}

/** The entry is written again only if it would grow by this share. */
const WORTH_SAVING = 1 / 20;
/** Every verdict reads the whole entry, so it stops growing at this length. */
const FULL = 32 * 2 ** 20;

/** An answer that a second solution did not give is left out: it may only have been short of time. */
function lineOf({ name, expected, args }: Probe): string {
  const answer = expected === undefined || expected === UNKNOWN ? "" : JSON.stringify(expected);
  return `\n${JSON.stringify(name)}\t${answer}\t${jsonOf(args)}`;
}

function probeIn(line: string): Probe {
  const [name, answer, args] = line.split("\t");
  const expected = answer ? JSON.parse(answer) : undefined;
  return { name: JSON.parse(name), args: fromJson(args), expected };
}

export class InputCache {
  readonly #key: unknown[];
  readonly #text: string;
  readonly #stored: Map<string, string>;
  /** The groups that this run has made in full. Their answers are filled in as they are tried. */
  readonly #made = new Map<string, Probe[]>();

  private constructor(key: unknown[], text: string) {
    this.#key = key;
    this.#text = text;
    this.#stored = new Map(text.split("\n\n").map((group) => [group.split("\n", 1)[0], group]));
  }

  static async open(key: unknown[]): Promise<InputCache> {
    return new InputCache(key, await loadText(key) ?? "");
  }

  /** The group of this name. `make` must give the same inputs in every run. */
  inputs(name: string, make: () => Iterable<Probe>): Iterable<Probe> {
    const label = JSON.stringify(name), lines = this.#stored.get(label)?.split("\n");
    return lines?.values().drop(1).map(probeIn) ?? this.#made.get(label) ??
      this.#recorded(label, make());
  }

  async save(): Promise<void> {
    if (this.#text.length > FULL) return;
    const added = [...this.#made]
      .map(([label, probes]) => `\n\n${label}${probes.map(lineOf).join("")}`).join("");
    if (added.length > WORTH_SAVING * this.#text.length) {
      await storeText(this.#key, this.#text + added);
    }
  }

  *#recorded(label: string, inputs: Iterable<Probe>): Iterable<Probe> {
    const probes: Probe[] = [];
    for (const probe of inputs) {
      probes.push(probe);
      yield probe;
    }
    this.#made.set(label, probes);
  }
}
