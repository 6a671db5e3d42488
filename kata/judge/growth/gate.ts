/**
 * When growth is judged: before the full-size cases, or as soon as the solution has used a share of
 * its time limit. Until then no case may take longer, so a slow solution is not waited for.
 */
import type { Tally } from "../tally.ts";
import type { JudgeContext } from "../trials.ts";
import { measureGrowth } from "./growth.ts";

const EARLY_SHARE = 1 / 20;

export class GrowthGate {
  /** The solution's time since the run began, or since its growth was judged. */
  usedMs = 0;
  /** The limit that the latest run of inputs had, if it was lower than the runner's. */
  limitMs: number | undefined;
  readonly #earlyMs: number;

  constructor(readonly context: JudgeContext, readonly tally: Tally, private isDue: boolean) {
    this.#earlyMs = Math.ceil(EARLY_SHARE * context.runner.limitMs);
  }

  /** The solution is too slow, and has had its chance to give a wrong answer. */
  get hasSeenEnough(): boolean {
    return this.tally.tooSlow !== undefined && this.usedMs > 2 * this.#earlyMs;
  }

  /** Does nothing the second time. */
  async judge(): Promise<void> {
    if (!this.isDue) return;
    this.tally.onProgress?.("growth", this.tally.passed);
    this.tally.tooSlow = await measureGrowth(this.context);
    [this.isDue, this.usedMs] = [false, 0];
  }

  async nextLimit(): Promise<number | undefined> {
    if (this.usedMs > this.#earlyMs) await this.judge();
    return this.limitMs = this.isDue || this.tally.tooSlow ? this.#earlyMs : undefined;
  }
}
