/**
 * Names a known mistake when an attempt behaves exactly like it. A false diagnosis is worse than
 * none, so one disagreement rules a mistake out, and so does a rival with another lesson.
 */
import { answerText } from "@shared/authoring/answer.ts";
import type { Input, Solver } from "@shared/authoring/contract.ts";
import { fullSizeInputs, seededInputs, tinyInputs } from "@shared/authoring/generated.ts";
import { type Kit, loadExport, loadMistake, mistakeFiles } from "../problems.ts";
import { breathe } from "./batches.ts";
import { answered, type Case, storedCases } from "./plan.ts";
import { outcomesOf, type Runner } from "./runner.ts";
import type { Trial } from "./shrink.ts";

const SHARED_WRONG_ANSWERS = 5, LEAST_PROBES = 100;
/** The mistakes are slow on large inputs, and run on the judge's own thread. */
const SMALL_BYTES = 300, LARGE_TRIALS = 8;
const BUDGET_MS = { module: 2000, command: 8000 };

interface Suspect {
  lesson: string;
  answer(args: Input): string;
  sharedWrong: Set<string>;
}

async function suspectsFor({ problem }: Kit, { args, outcome }: Trial): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  for (const file of mistakeFiles(problem.id)) {
    const { verdict, lesson } = await loadMistake(file);
    if (verdict !== "wrong-answer") continue;
    const solve = await loadExport<Solver>(file, problem.entry);
    const answer = (args: Input): string => {
      try {
        return answerText(solve(...JSON.parse(JSON.stringify(args))), problem.answerType);
      } catch (error) {
        return `threw ${error}`;
      }
    };
    if (answer(args) === outcome.answer) suspects.push({ lesson, answer, sharedWrong: new Set() });
  }
  return suspects;
}

/** Inputs on which the suspects are wrong, then ordinary ones, on which the attempt may be. */
function probes(kit: Kit, suspects: Suspect[]): Case[] {
  const isSmall = ({ args }: Case): boolean => kit.problem.format(args).length <= SMALL_BYTES;
  const seeded = Iterator.from(answered(kit, seededInputs(kit.generator, 2), 3000)).filter(isSmall);
  const telling: Case[] = [], ordinary: Case[] = [];
  for (const probe of seeded) {
    if (suspects.some(({ answer }) => answer(probe.args) !== probe.expected)) telling.push(probe);
    else if (ordinary.length < 400) ordinary.push(probe);
    if (telling.length >= 20 && telling.length + ordinary.length >= 400) break;
  }
  const stored = [...storedCases(kit)].filter(isSmall);
  return [
    ...stored,
    ...telling.slice(0, 40),
    ...ordinary,
    ...answered(kit, tinyInputs(kit.generator), 150),
  ];
}

export async function diagnose(
  kit: Kit,
  runner: Runner,
  smallest: Trial,
  trials: Trial[],
): Promise<string | null> {
  const deadline = performance.now() + BUDGET_MS[runner.kind];
  let suspects = await suspectsFor(kit, smallest), compared = 0;

  async function compare({ args, text, expected, outcome }: Trial): Promise<void> {
    suspects = suspects.filter(({ answer }) => answer(args) === outcome.answer);
    if (outcome.answer !== expected) suspects.forEach(({ sharedWrong }) => sharedWrong.add(text));
    if (++compared % 50 === 0 || text.length > SMALL_BYTES) await breathe();
  }

  const finished = trials.filter(({ outcome }) => outcome.fault?.verdict !== "time-limit");
  const small = finished.filter(({ text }) => text.length <= SMALL_BYTES).slice(-500);
  for (const trial of small) await compare(trial);
  if (suspects.length === 0) return null;
  for await (const [probe, outcome] of outcomesOf(runner, probes(kit, suspects), deadline)) {
    await compare({ ...probe, text: kit.problem.format(probe.args), outcome });
    if (suspects.length === 0) return null;
  }
  if (smallest.text.length > SMALL_BYTES) {
    // Agreeing on small inputs says nothing when both are right on them all.
    const failed = finished.filter(({ text, expected, outcome }) =>
      text.length > SMALL_BYTES && outcome.answer !== expected
    );
    const large = [...failed.slice(-LARGE_TRIALS), ...answered(kit, fullSizeInputs(kit.generator))];
    for (const { args, expected } of large) {
      if (suspects.length === 0 || performance.now() > deadline) return null;
      const [outcome] = await runner.run([args]);
      await compare({ args, expected, text: kit.problem.format(args), outcome });
    }
  }

  const clear = compared >= LEAST_PROBES &&
    new Set(suspects.map(({ lesson }) => lesson)).size === 1 &&
    suspects[0].sharedWrong.size >= SHARED_WRONG_ANSWERS;
  return clear ? suspects[0].lesson : null;
}
