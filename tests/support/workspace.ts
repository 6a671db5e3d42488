/** Scratch folders for projects, and the two ways in which one gets the tool. */
import { createHash } from "node:crypto";
import { cpSync, existsSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, fromFileUrl, join, toFileUrl } from "@std/path";
import { entriesOf } from "../../kata/system/files.ts";

export const SOURCE = dirname(dirname(dirname(fromFileUrl(import.meta.url))));

let lastNumber = 0;

/**
 * An empty folder. Deno caches compiled and type-checked code by its path, so the paths come back
 * in the next run. They never come back in this process, which loads a module only once.
 */
export function borrowFolder(): { path: string } & Disposable {
  const owner = createHash("sha256").update(SOURCE + Deno.uid()).digest("hex").slice(0, 12);
  const pool = join(Deno.realPathSync(tmpdir()), `kata-tests-${owner}`);
  Deno.mkdirSync(pool, { recursive: true, mode: 0o700 });
  for (;;) {
    const name = Deno.mainModule.match(/(\w*)[^/]*$/)![1];
    const path = join(pool, `${name}-${++lastNumber}-home`);
    const lock = Deno.openSync(`${path}.lock`, { create: true, write: true });
    if (!lock.tryLockSync(true)) {
      lock.close();
      continue;
    }
    const remove = () => rmSync(path, { recursive: true, force: true });
    remove();
    Deno.mkdirSync(path);
    return {
      path,
      [Symbol.dispose]() {
        using _ = lock;
        remove();
      },
    };
  }
}

function copyParts(root: string, parts: string[]) {
  for (const part of parts.filter((part) => existsSync(join(SOURCE, part)))) {
    cpSync(join(SOURCE, part), join(root, part), { recursive: true });
  }
}

/** Gives a project the tool's own files, as a clone has them. Deno must then compile them anew. */
export function copyTool(root: string) {
  copyParts(root, ["deno.json", ".offline", "kata", "shared", "tools"]);
}

/** Gives a project a `deno.json` and a `kata/main.ts` that lead to the tool in the source. */
export function linkTool(root: string) {
  copyParts(root, [".gitignore", ".gitattributes"]);
  const url = (path: string) => toFileUrl(join(SOURCE, path)).href;
  const { tasks: _, workspace: __, ...config } = JSON.parse(
    Deno.readTextFileSync(join(SOURCE, "deno.json")),
  );
  config.imports["@shared/"] = `${url("shared")}/`;
  config.links = entriesOf(join(SOURCE, ".offline")).map(({ name }) => url(`.offline/${name}`));
  Deno.mkdirSync(join(root, "kata"), { recursive: true });
  Deno.writeTextFileSync(join(root, "deno.json"), JSON.stringify(config));
  Deno.writeTextFileSync(
    join(root, "kata", "main.ts"),
    `import { launch } from "${url("kata/offline/launch.ts")}";
    import { inProject } from "${url("kata/system/paths.ts")}";
    const cli = new URL("${url("kata/cli/cli.ts")}");
    await inProject(import.meta.dirname + "/..", () => launch(cli, []));\n`,
  );
}
