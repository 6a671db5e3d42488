/**
 * Runs a solution's optimised build, which gives the answers and the times, and then its sanitized
 * build, which can only turn an outcome into a runtime error with a line.
 */
import type { Input } from "@shared/authoring/contract.ts";
import { jointRunner } from "../../runners/joint_runner.ts";
import type { Outcome, Runner, RunOptions } from "../../runners/runner.ts";
import type { Mode } from "./launch.ts";
import { TOO_DEEP, withoutLastWords } from "./messages.ts";

/** A case is small if its JSON is this short, and the optimised build is this quick on it. */
const SMALL_LENGTH = 300, SMALL_MS = { cpu: 0.1, wall: 0 };
/** The sanitized build is up to a hundred times slower, so it gets no case that took longer. */
const LONGEST_MS = { cpu: 20, wall: 100 };
/**
 * Larger cases are grouped by the number of digits in their length. Each group is sanitized until it
 * has used this time, plus this share of the run so far.
 */
const BUDGET_MS = { cpu: 200, wall: 700 }, BUDGET_SHARE = 0.05;
/**
 * For one sanitized case. Checked containers can change its order of growth: each step of a heap
 * looks at all of it. So only a case that is to be shown gets the longer limit.
 */
const LIMIT_MS = 400, SHOWN_LIMIT_MS = 3000;

export function sanitizedRunner(runnerOf: (mode: Mode) => Runner): Runner {
  const all = (["optimised", "sanitized", "located"] as const).map(runnerOf);
  const [optimised, sanitized, located] = all, { clock } = optimised;
  /** By the number of digits in an input's length. */
  const spentMs: number[] = [];
  let startedAt: number | undefined;
  /** After a fault the budget is ignored, so that shrinking sees the same fault again. */
  let hasFoundFault = false;
  /** The next run is a replay, or confirms a failure, unless it is simply the first. */
  let isFresh = true;

  const hasBudget = (order: number): boolean =>
    (spentMs[order] ?? 0) < BUDGET_MS[clock] + BUDGET_SHARE * (performance.now() - startedAt!);

  async function run(inputs: Input[], options: RunOptions = {}): Promise<Outcome[]> {
    const outcomes = await optimised.run(inputs, options), { step, capture } = options;
    if (options.timed) return outcomes;
    startedAt ??= performance.now();
    const cases = outcomes.map((outcome, index) => {
      const { length } = JSON.stringify(inputs[index]);
      const isSmall = length <= SMALL_LENGTH && outcome.ms <= SMALL_MS[clock];
      return { ...outcome, index, isSmall, order: String(length).length };
    });
    const isShown = isFresh && capture, isSure = isShown || hasFoundFault;
    const limitMs = isShown || clock === "wall" ? SHOWN_LIMIT_MS : LIMIT_MS;
    isFresh = false;
    const isWanted = ({ fault, ms, isSmall, order }: typeof cases[0]): boolean => {
      // Undefined behaviour can also make a loop endless.
      if (fault) return fault.verdict === "runtime-error" || (order <= 3 && !options.limitMs);
      return isSmall || (ms <= LONGEST_MS[clock] && (isSure || hasBudget(order)));
    };

    for (let waiting = cases; (waiting = waiting.filter(isWanted)).length > 0;) {
      const started = performance.now(), batch = waiting.map(({ index }) => inputs[index]);
      const again = await sanitized.run(batch, { step, limitMs });
      const eachMs = (performance.now() - started) / again.length;
      for (const [i, { fault }] of again.entries()) {
        const { index, isSmall, order, answer, ms, prints } = waiting[i];
        if (!isSmall) spentMs[order] = (spentMs[order] ?? 0) + eachMs;
        if (fault?.verdict !== "runtime-error") continue;
        // Sanitized frames are larger, so a recursion may be too deep for that build alone.
        if (fault.message === TOO_DEEP && answer !== undefined) continue;
        hasFoundFault = true;
        if (capture && !fault.line) {
          const [withLine] = await located.run([batch[i]], { step, limitMs: SHOWN_LIMIT_MS });
          fault.line = withLine.fault?.line;
        }
        const failed = { ms, fault, prints: prints && withoutLastWords(prints) };
        return [...outcomes.slice(0, index), failed];
      }
      waiting = waiting.slice(again.length);
    }
    return outcomes;
  }

  const joint = jointRunner(all, run);
  // The other two may never be needed, so they get no process ahead of time.
  return {
    ...joint,
    prepare: () => optimised.prepare(),
    restart: () => (isFresh = true, joint.restart()),
  };
}
