import { assertEquals } from "@std/assert";
import { loadCatalogueFolder, problemIds } from "../catalogue/problems.ts";
import { isFile } from "../system/files.ts";
import { problemPath } from "../system/paths.ts";
import { smallInputs, unprovedWitness } from "./witness.ts";

for (const id of problemIds().filter((id) => isFile(problemPath(id, "witness.ts")))) {
  Deno.test(`${id}: the witness proves the answer, on stored, tiny and seeded inputs`, async () => {
    const loaded = await loadCatalogueFolder(id);
    assertEquals(await Array.fromAsync(unprovedWitness(loaded, smallInputs(loaded))), []);
  });
}
