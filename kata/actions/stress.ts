/** Hunts for a failing input for as long as the learner likes. */
import { extname, join } from "@std/path";
import { loadProblemFolder } from "../catalogue/problems.ts";
import { makesInputs } from "../judge/oracle.ts";
import { usualLanguage } from "../practice/language_choice.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { notice } from "../practice/notices.ts";
import { UsageError } from "../system/errors.ts";
import { KATA, shown } from "../system/paths.ts";
import { generatorIn, layOutGenerator } from "./common/generator_program.ts";
import { type Judged, judgeSubject } from "./common/judging.ts";
import { type Subject, subjectOf, type SubjectRequest } from "./common/subject.ts";

export interface StressRequest extends SubjectRequest {
  seed?: number;
  seconds: number;
  keep?: boolean;
}

/** Where nothing makes inputs, lays out an example of a generator, and throws. */
async function requireInputs(subject: Subject): Promise<void> {
  const { id } = subject, loaded = await loadProblemFolder(id), { folder } = loaded;
  if (makesInputs(loaded) || await generatorIn(folder)) return;
  const generator = await layOutGenerator(folder, subject.language ?? usualLanguage());
  const bruteForce = join(folder, `brute_force${extname(generator)}`);
  throw new UsageError([
    `${id} declares no input, so stress needs a generator. Edit this example to print one input:`,
    `  ${shown(generator)}`,
    ...subject.against
      ? []
      : ["To have the answers checked, put a simple solution in:", `  ${shown(bruteForce)}`],
    `Then run again: ${KATA} stress ${id}${subject.words}`,
  ].join("\n"));
}

export async function stress(request: StressRequest): Promise<Judged & { seed: number }> {
  const { id, seconds, keep, seed = 1 + Math.floor(Math.random() * 999_999) } = request;
  refuseDuringMock(id, "hunt");
  const subject = await subjectOf(request);
  await requireInputs(subject);
  const again = `${KATA} stress ${id}${subject.words} --seed ${seed} --seconds ${seconds}`;
  notice(`Seed ${seed}. To repeat: ${again}`);
  return { ...await judgeSubject(subject, { hunt: { seed, seconds }, keep }), seed };
}
