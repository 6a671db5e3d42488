import type { KataRequest } from "../../actions/common/subject.ts";
import { start } from "../../actions/start.ts";
import { KATA, shown } from "../../system/paths.ts";
import { bold, print } from "../../system/terminal.ts";
import { archivedLines, loopLines } from "../attempt_text.ts";
import { markdown } from "../layout.ts";

export async function command(request: Partial<KataRequest>): Promise<void> {
  const started = await start(request);
  if (!started) {
    return print(
      "Every kata is passed, and nothing is due.",
      `  To do one again:    ${KATA} reset <id>`,
      `  To bring a problem: ${KATA} import`,
    );
  }
  const { id, assigned, lesson, archived, isNew } = started, file = bold(shown(started.file));
  print(
    markdown(started.statement),
    "",
    assigned && `Your group has it in ${assigned.name}, due ${assigned.due}.`,
    lesson && [`A new pattern. Its lesson is no hint: ${KATA} learn ${lesson}`, ""],
    started.isDue && `${id} is due again.`,
    archived && archivedLines(id, archived),
    isNew ? `Write your solution in ${file}` : `Your attempt is still in ${file}, untouched.`,
    !isNew && `  To start clean:  ${KATA} reset ${id}`,
    await loopLines(id, started.language),
  );
}
