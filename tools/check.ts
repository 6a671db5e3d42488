/**
 * `deno task check`: format and lint everything, type-check the source, and check the README's
 * table. `deno task check <id>...` lints only those katas' Python, C++ and Java.
 */
import { join, relative } from "@std/path";
import { checkedId, problemIds } from "../kata/catalogue/problems.ts";
import { entriesOf, filesUnder } from "../kata/system/files.ts";
import { isInside, ROOT } from "../kata/system/paths.ts";
import { deno } from "../kata/system/subprocess.ts";
import { lintOtherLanguages } from "./linting/languages.ts";
import { main as checkReadme } from "./readme.ts";

const SOURCE = ["kata", "problems", "shared", "tools"];
/** It runs in a browser, and is checked apart so that the rest does not get the DOM's types. */
const PAGE = join(ROOT, "kata", "web", "page");

export async function main(typed: string[]): Promise<number> {
  const ids = await Promise.all(typed.map((id) => checkedId(id, problemIds())));
  if (ids.length > 0) return await lintOtherLanguages(ids, false) ? 0 : 1;

  const ours = entriesOf(ROOT).map(({ name }) => name).filter((name) => /\.(md|json)$/.test(name));
  const source = SOURCE.flatMap((folder) => filesUnder(join(ROOT, folder)))
    .filter((file) => file.endsWith(".ts") && !/(_test|\.e2e)\.ts$/.test(file))
    .filter((file) => !isInside(PAGE, file)).map((file) => relative(ROOT, file));
  const commands = [
    ["fmt", "--check", ...SOURCE, "tests", "docs", ".github", ".vscode", ...ours],
    ["lint", ...SOURCE, "tests"],
    ["check", "--quiet", join(PAGE, "main.tsx")],
  ];
  // In portions, because Windows limits the length of a command.
  for (let i = 0; i < source.length; i += 400) {
    commands.push(["check", "--quiet", ...source.slice(i, i + 400)]);
  }
  let code = await checkReadme(["--check"]);
  const others = lintOtherLanguages(problemIds(), true);
  for (const args of commands) if (!(await deno(args, { inherit: true })).ok) code = 1;
  return await others ? code : 1;
}
