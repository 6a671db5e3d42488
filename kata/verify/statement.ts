/** The statement agrees with the contract, the sample files and the picture. */
import type { Problem } from "@shared/authoring/contract.ts";
import { sceneToSvg } from "@shared/authoring/drawing/scene_svg.ts";
import { readCases } from "../catalogue/case_files.ts";
import { textOf } from "../system/files.ts";
import { KATA, problemPath } from "../system/paths.ts";
import { listingOf } from "../catalogue/listing.ts";
import { loadPicture } from "../catalogue/pictures.ts";
import { type LoadedProblem, statementOf } from "../catalogue/problems.ts";
import type { Defect } from "./defect.ts";

function blocks(markdown: string, label: string): string[] {
  return [...markdown.matchAll(new RegExp(`^\`\`\`${label}\\n([^]*?)^\`\`\`$`, "gm"))].map((
    match,
  ) => match[1]);
}

/** The picture of the sample under which the statement shows `sample.svg`. */
export async function sampleSvg(loaded: LoadedProblem): Promise<string | undefined> {
  const { problem, folder } = loaded,
    [before, after] = statementOf(problem.id, folder).split("](sample.svg)");
  const input = blocks(before, "input").at(-1);
  if (after === undefined || input === undefined) return undefined;
  const picture = await loadPicture(loaded);
  return picture && sceneToSvg(picture(...problem.parse(input)));
}

function* unstatedTime({ time }: Problem, statement: string): Iterable<Defect> {
  if (!time) {
    const what = 'declares no "time", so only the time limit judges speed';
    const remedy = 'Add one, as in: time: { accepted: "O(n)", steps: ({ nums }) => nums.length }';
    return yield { file: "problem.ts", what, remedy, advice: true };
  }
  // The formatter may break a line anywhere.
  const words = statement.replace(/\s+/g, " ");
  for (const [label, bound] of [["Time", time.accepted], ["Follow-up", time.followUp]]) {
    if (bound === undefined || words.includes(bound)) continue;
    const remedy = `Add to its limits: "${label}: ${bound}"`;
    yield { file: "README.md", what: `does not state the time ${bound}`, remedy };
  }
}

export async function* staleStatement(loaded: LoadedProblem): AsyncIterable<Defect> {
  const { problem, problem: { id }, folder } = loaded, file = "README.md";
  const statement = statementOf(id, folder), { title, track, difficulty } = listingOf(id, folder);
  if (!track || !difficulty) {
    const remedy = 'Add a line such as "Track 2: Arrays, step 1. Difficulty: easy."';
    yield { file, what: "gives no track or no difficulty", remedy, advice: true };
  }
  if (title !== problem.title) {
    yield {
      file,
      what: "does not begin with the title in problem.ts",
      remedy: `Make its first line "# ${problem.title}"`,
    };
  }
  yield* unstatedTime(problem, statement);
  const samples = readCases(problemPath(id, "cases")).filter(({ name }) =>
    name.startsWith("sample-")
  )
    .sort((a, b) => a.name.length - b.name.length);
  const inputs = blocks(statement, "input"), outputs = blocks(statement, "output");
  const wrong = samples.filter(({ input, output }, i) =>
    inputs[i] !== input || outputs[i]?.trim() !== output.trim()
  );
  for (const { name } of wrong) {
    yield {
      file,
      what: `does not show cases/${name}`,
      remedy: "Make its .in and .out equal the input and output blocks in that place",
      ...(inputs.length === 0 && { advice: true }),
    };
  }
  if (Math.max(inputs.length, outputs.length) > samples.length) {
    yield {
      file,
      what: "shows a sample that has no file",
      remedy: "Add it to cases/, or take it out",
    };
  } else if (wrong.length === 0) {
    const svg = await sampleSvg(loaded);
    if (svg !== undefined && svg !== textOf(problemPath(id, "sample.svg"))) {
      yield {
        file: "sample.svg",
        what: "is missing or out of date",
        remedy: `Run: ${KATA} verify ${id} --write`,
      };
    }
  }
}
