/** Draws inputs as they are given. `explain` also shows why their answers hold. */
import { shapePicture } from "@shared/authoring/drawing/shape_picture.ts";
import type { Scene } from "@shared/authoring/scene.ts";
import { join } from "@std/path";
import { parsed, readCases } from "../catalogue/case_files.ts";
import { loadPicture } from "../catalogue/pictures.ts";
import { folderOf, loadProblem, loadProblemFolder } from "../catalogue/problems.ts";
import { isSample, runningMock } from "../practice/mock.ts";
import { isFile } from "../system/files.ts";

/** In a mock there is only the input, since a kata's own picture shows the way to the answer. */
export async function drawInput(id: string, text: string): Promise<Scene> {
  const problem = await loadProblem(id);
  const hasOwn = isFile(join(folderOf(id), "picture.ts")) && !runningMock(id);
  const picture = hasOwn ? await loadPicture(await loadProblemFolder(id)) : shapePicture(problem);
  return picture(...parsed(problem, text, "Your input"));
}

/** In the statement's order. */
export function drawSamples(id: string): Promise<{ input: string; scene: Scene }[]> {
  const samples = readCases(join(folderOf(id), "cases")).filter(isSample);
  return Promise.all(
    samples.map(async ({ input }) => ({ input, scene: await drawInput(id, input) })),
  );
}
