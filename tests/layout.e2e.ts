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

/** Type imports count too. An example in a comment does not. */
const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(/^(?! \* ).*"(\.\.?\/|@shared\/)([^"]+\.ts)"/gm)].map(([, start, rest]) => ({
    path,
    target: start === "@shared/"
      ? `shared/${rest}`
      : fromRoot(join(SOURCE, dirname(path), start, rest)),
  }))
).filter(({ target }) => sources.some(({ path }) => path === target));

Deno.test("imports between rooms point one way", () => {
  assert(imports.length > 100);
  assertEquals(sources.filter(({ path }) => !ROOMS.includes(roomOf(path))), []);
  assertEquals(
    imports.filter(({ path, target }) =>
      ROOMS.indexOf(roomOf(target)) < ROOMS.indexOf(roomOf(path))
    ),
    [],
  );
});

Deno.test("no files import each other in a circle", () => {
  const leaving = Map.groupBy(imports, ({ path }) => path), done = new Set<string>();
  const circles: string[] = [];
  function visit(path: string, above: string[]) {
    if (above.includes(path)) circles.push([...above.slice(above.indexOf(path)), path].join(" → "));
    if (done.has(path)) return;
    done.add(path);
    for (const { target } of leaving.get(path) ?? []) visit(target, [...above, path]);
  }
  for (const { path } of sources) visit(path, []);
  assertEquals(circles, []);
});

Deno.test("the top level of shared/authoring is only the public modules", () => {
  const documented =
    "call contract derived lists parser_suite promises random scanner scene schema " +
    "suite witness witness_parts";
  const importedByPractice = "accepts practice_suite text_problem";
  assertEquals(
    sources.flatMap(({ path }) => path.match(/^shared\/authoring\/(\w+)\.ts$/)?.[1] ?? []).sort(),
    `${documented} ${importedByPractice}`.split(" ").sort(),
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
