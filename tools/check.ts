/** `deno task check`: format and lint everything, type-check the source, and check the README's table. */
import { join, relative } from "@std/path";
import { entriesOf, filesUnder } from "../kata/system/files.ts";
import { ROOT } from "../kata/system/paths.ts";
import { deno } from "../kata/system/subprocess.ts";
import { main as checkReadme } from "./readme.ts";

const SOURCE = ["kata", "problems", "shared", "tools"];

export async function main(): Promise<number> {
  const ours = entriesOf(ROOT).map(({ name }) => name).filter((name) => /\.(md|json)$/.test(name));
  const source = SOURCE.flatMap((folder) => filesUnder(join(ROOT, folder)))
    .filter((file) => file.endsWith(".ts") && !/(_test|\.e2e)\.ts$/.test(file))
    .map((file) => relative(ROOT, file));
  const commands = [
    ["fmt", "--check", ...SOURCE, "tests", "docs", ".github", ".vscode", ...ours],
    ["lint", ...SOURCE, "tests"],
  ];
  // In portions, because Windows limits the length of a command.
  for (let i = 0; i < source.length; i += 400) {
    commands.push(["check", "--quiet", ...source.slice(i, i + 400)]);
  }
  let code = await checkReadme(["--check"]);
  for (const args of commands) if (!(await deno(args, { inherit: true })).ok) code = 1;
  return code;
}
