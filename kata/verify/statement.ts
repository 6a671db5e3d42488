/** The statement agrees with the contract, the sample files and the picture. */
import type { Problem } from "@shared/authoring/contract.ts";
import { sceneToSvg } from "@shared/authoring/drawing/scene_svg.ts";
import { textOf } from "../system/files.ts";
import { KATA, problemPath } from "../system/paths.ts";
import { listingOf } from "../catalogue/listing.ts";
import { loadPicture } from "../catalogue/pictures.ts";
import { type LoadedProblem, statementOf } from "../catalogue/problems.ts";
import { advice, type Defect, flaw } from "./defect.ts";

const STATEMENT = "README.md";

function blocks(markdown: string, label: string): string[] {
  const block = new RegExp(`^\`\`\`${label}\\n([^]*?)^\`\`\`$`, "gm");
  return [...markdown.matchAll(block)].map((match) => match[1]);
}

/** The picture of the sample under which the statement shows `sample.svg`. */
export async function sampleSvg(loaded: LoadedProblem): Promise<string | undefined> {
  const { problem, folder } = loaded;
  const [before, after] = statementOf(problem.id, folder).split("](sample.svg)");
  const input = blocks(before, "input").at(-1);
  if (after === undefined || input === undefined) return undefined;
  return sceneToSvg((await loadPicture(loaded))(...problem.parse(input)));
}

function* unstatedTime({ time }: Problem, statement: string): Iterable<Defect> {
  if (!time) {
    const what = 'declares no "time", so only the time limit judges speed';
    const remedy = 'Add one, as in: time: { accepted: "O(n)", steps: ({ nums }) => nums.length }';
    return yield advice("problem.ts", what, remedy);
  }
  // The formatter may break a line anywhere.
  const words = statement.replace(/\s+/g, " ");
  for (const [label, bound] of [["Time", time.accepted], ["Follow-up", time.followUp]]) {
    if (bound === undefined || words.includes(bound)) continue;
    yield flaw(
      STATEMENT,
      `does not state the time ${bound}`,
      `Add to its limits: "${label}: ${bound}"`,
    );
  }
}

export async function* staleStatement(loaded: LoadedProblem): AsyncIterable<Defect> {
  const { problem, problem: { id }, folder } = loaded;
  const statement = statementOf(id, folder), { title, track, difficulty } = listingOf(id, folder);
  if (!track || !difficulty) {
    const remedy = 'Add a line such as "Track 2: Arrays, step 1. Difficulty: easy."';
    yield advice(STATEMENT, "gives no track or no difficulty", remedy);
  }
  if (title !== problem.title) {
    const remedy = `Make its first line "# ${problem.title}"`;
    yield flaw(STATEMENT, "does not begin with the title in problem.ts", remedy);
  }
  yield* unstatedTime(problem, statement);
  const samples = loaded.cases().filter(({ name }) => name.startsWith("sample-"))
    .sort((a, b) => a.name.length - b.name.length);
  const inputs = blocks(statement, "input"), outputs = blocks(statement, "output");
  const wrong = samples.filter(({ input, output }, i) =>
    inputs[i] !== input || outputs[i]?.trim() !== output.trim()
  );
  for (const { name } of wrong) {
    const remedy = "Make its .in and .out equal the input and output blocks in that place";
    yield (inputs.length > 0 ? flaw : advice)(STATEMENT, `does not show cases/${name}`, remedy);
  }
  if (Math.max(inputs.length, outputs.length) > samples.length) {
    return yield flaw(
      STATEMENT,
      "shows a sample that has no file",
      "Add it to cases/, or take it out",
    );
  }
  const svg = wrong.length === 0 ? await sampleSvg(loaded) : undefined;
  if (svg !== undefined && svg !== textOf(problemPath(id, "sample.svg"))) {
    yield flaw("sample.svg", "is missing or out of date", `Run: ${KATA} verify ${id} --write`);
  }
}
