/** The rules of docs/code.md on who may import whom. */
import { assert, assertEquals } from "@std/assert";
import { dirname, join, relative } from "@std/path";
import { filesUnder } from "../kata/system/files.ts";
import { SOURCE } from "./support/project.ts";

/** A room imports only those that come after it, so no two import each other. */
const ROOMS = (
  "tools cli web actions publish verify grade trace importer practice judge catalogue languages runners " +
  "offline system problems shared"
).split(" ");

const fromRoot = (file: string) => relative(SOURCE, file).replaceAll("\\", "/");
const roomOf = (path: string) => path.replace(/^kata\//, "").split("/")[0];

const sources = ["tools", "kata", "problems", "shared"]
  .flatMap((folder) => filesUnder(join(SOURCE, folder))).map(fromRoot)
  .filter((path) => /\.ts$/.test(path) && !/(_test|\.e2e)\.ts$|^kata\/main\.ts$/.test(path))
  .map((path) => ({ path, text: Deno.readTextFileSync(join(SOURCE, path)) }));

Deno.test("imports between rooms point one way", () => {
  const imports = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/"(\.\.\/[^"]+\.ts)"/g)].map(([, specifier]) => ({
      path,
      target: fromRoot(join(SOURCE, dirname(path), specifier)),
    }))
  ).filter(({ target }) => sources.some(({ path }) => path === target));
  assert(imports.length > 100);
  assertEquals(sources.filter(({ path }) => !ROOMS.includes(roomOf(path))), []);
  assertEquals(
    imports.filter(({ path, target }) =>
      ROOMS.indexOf(roomOf(target)) < ROOMS.indexOf(roomOf(path))
    ),
    [],
  );
});

Deno.test("only the TypeScript room names a TypeScript attempt's file", () => {
  const naming = sources.filter(({ path, text }) =>
    path.startsWith("kata/") && /\bsolution\.ts\b/.test(text)
  );
  assertEquals(
    naming.map(({ path }) => path).filter((path) => !path.startsWith("kata/languages/typescript/")),
    [],
  );
});
