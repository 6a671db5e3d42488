/** How a problem's inputs are drawn. */
import { join } from "@std/path";
import type { Picture } from "@shared/authoring/scene.ts";
import type { Witness } from "@shared/authoring/witness.ts";
import { isFile } from "../system/files.ts";
import { loadExport } from "./load_export.ts";
import type { LoadedProblem } from "./problems.ts";

/** The problem's own picture, or else the one that follows from its shapes, which may be empty. */
export async function loadPicture({ folder, problem, reference }: LoadedProblem): Promise<Picture> {
  const file = join(folder, "picture.ts");
  if (isFile(file)) return await loadExport(file, "picture");
  return (await import("@shared/authoring/drawing/shape_picture.ts")).shapePicture(
    problem,
    reference,
  );
}

/** Undefined for a problem whose answers have no witness, or whose own picture shows it. */
export async function loadWitness({ folder }: LoadedProblem): Promise<Witness | undefined> {
  const file = join(folder, "witness.ts");
  return isFile(file) ? await loadExport<Witness>(file, "witness") : undefined;
}
