/** Draws inputs as they are given. `explain` also shows why their answers hold. */
import { shapePicture } from "@shared/authoring/drawing/shape_picture.ts";
import type { Scene } from "@shared/authoring/scene.ts";
import { join } from "@std/path";
import { parsed, readCases } from "../catalogue/case_files.ts";
import { loadPicture } from "../catalogue/pictures.ts";
import { folderOf, loadProblem, loadProblemFolder } from "../catalogue/problems.ts";
import { isSample, runningMock } from "../practice/mock.ts";
import { isFile } from "../system/files.ts";

/** A kata's own picture shows the way to the answer, so a mock has none. */
export async function drawInput(id: string, text: string, expected?: string): Promise<Scene> {
  const problem = await loadProblem(id);
  const hasOwn = isFile(join(folderOf(id), "picture.ts")) && !runningMock(id);
  const picture = hasOwn
    ? await loadPicture(await loadProblemFolder(id))
    : shapePicture(problem, expected ? () => expected : undefined);
  return picture(...parsed(problem, text, "Your input"));
}

/** In the statement's order. */
export function drawSamples(id: string): Promise<{ input: string; scene: Scene }[]> {
  const samples = readCases(join(folderOf(id), "cases")).filter(isSample);
  return Promise.all(
    samples.map(async ({ input, output }) => ({
      input,
      scene: await drawInput(id, input, output),
    })),
  );
}
