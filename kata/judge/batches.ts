/** Makes cases while the solution is busy with earlier ones, so that both cores work. */
import type { Case, Stage } from "./plan.ts";

const BATCH_MS = 12, BATCH_CASES = 2000, LOOK_AHEAD = 24;

export interface Batch {
  stage: Stage;
  cases: Case[];
}

/** Lets timers, signals and pipes have their turn. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

export class Batches {
  readonly #source: Iterator<Batch>;
  readonly #ready: Batch[] = [];
  readonly #dropped = new Set<Stage>();

  constructor(stages: Stage[]) {
    this.#source = this.#cut(stages);
  }

  next(): Batch | undefined {
    while (this.#ready.length > 0 || this.#makeOne()) {
      const batch = this.#ready.shift()!;
      if (!this.#dropped.has(batch.stage)) return batch;
    }
  }

  /** Skips the rest of a stage. */
  drop(stage: Stage): void {
    this.#dropped.add(stage);
  }

  /** After a delay, works ahead until a promise settles. Returns its result. */
  async meanwhile<T>(pending: Promise<T>, delayMs: number): Promise<T> {
    let settled = false;
    const end = pending.catch(() => {}).then(() => settled = true);
    if (delayMs > 0) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      await Promise.race([end, new Promise((resolve) => timer = setTimeout(resolve, delayMs))]);
      clearTimeout(timer);
    }
    while (!settled && this.#ready.length < LOOK_AHEAD) {
      await breathe();
      if (settled || !this.#makeOne()) break;
    }
    return pending;
  }

  #makeOne(): boolean {
    const { value } = this.#source.next();
    return value !== undefined && this.#ready.push(value) > 0;
  }

  *#cut(stages: Stage[]): Iterator<Batch> {
    for (const stage of stages) {
      let cases: Case[] = [], until = performance.now() + BATCH_MS;
      for (const next of stage.cases) {
        if (cases.push(next) < BATCH_CASES && performance.now() < until) continue;
        yield { stage, cases };
        [cases, until] = [[], performance.now() + BATCH_MS];
        if (this.#dropped.has(stage)) break;
      }
      if (cases.length > 0) yield { stage, cases };
    }
  }
}
