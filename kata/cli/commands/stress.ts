import { extname, join } from "@std/path";
import { grouped } from "@shared/authoring/text/text.ts";
import { loadProblemFolder } from "../../catalogue/problems.ts";
import { makesInputs } from "../../judge/plan.ts";
import { DEFAULT_LANGUAGE } from "../../languages/languages.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA, shown } from "../../system/paths.ts";
import { note, progress } from "../../system/terminal.ts";
import { generatorIn, layOutGenerator } from "../../actions/common/generator_program.ts";
import { judgeAndRecord } from "../judging.ts";
import { present } from "../present.ts";
import { subjectOf, type SubjectOptions } from "../subject.ts";

interface Options extends SubjectOptions {
  seed?: number;
  seconds: number;
  keep?: boolean;
  json?: boolean;
}

export async function run(id: string, file: string | undefined, options: Options): Promise<number> {
  const { seed = 1 + Math.floor(Math.random() * 999_999), seconds, json } = options;
  const subject = await subjectOf(id, file, options), loaded = await loadProblemFolder(id);
  if (!makesInputs(loaded) && !await generatorIn(loaded.folder)) {
    const generator = await layOutGenerator(loaded.folder, subject.language ?? DEFAULT_LANGUAGE);
    const bruteForce = join(loaded.folder, `brute_force${extname(generator)}`);
    throw new UsageError([
      `${id} declares no input, so stress needs a generator. Edit this example to print one input:`,
      `  ${shown(generator)}`,
      ...subject.against
        ? []
        : ["To have the answers checked, put a simple solution in:", `  ${shown(bruteForce)}`],
      `Then run again: ${KATA} stress ${id}${subject.words}`,
    ].join("\n"));
  }
  await using runner = await subject.start(loaded.problem);
  note(
    `Seed ${seed}. To repeat: ${KATA} stress ${id}${subject.words} --seed ${seed} --seconds ${seconds}`,
  );
  const judged = await judgeAndRecord(loaded, subject, runner, {
    hunt: { seed, seconds },
    keep: options.keep,
    warn: note,
    onProgress: (stage, passed) => progress(`Judging: ${stage}, ${grouped(passed)} passed`),
  });
  return await present(loaded, subject, judged, { json, extra: { seed } });
}
