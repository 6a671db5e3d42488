/** What modules import, as Deno sees it. Nothing is run, and nothing is downloaded. */
import { fromFileUrl, join, toFileUrl } from "@std/path";
import { UsageError } from "../../system/errors.ts";
import { scratchFolder } from "../../system/exit.ts";
import { SOLUTION_IMPORT_MAP } from "../../system/paths.ts";
import { deno } from "../../system/subprocess.ts";

export interface Import {
  /** As written. */
  specifier: string;
  /** The file that it means, when it means one of the project's own or the user's. */
  path?: string;
  typeOnly: boolean;
}

interface GraphModule {
  specifier: string;
  dependencies?: {
    specifier: string;
    code?: { specifier?: string };
    type?: { specifier?: string };
  }[];
}

/** The direct imports of each file. A file that does not parse has none. */
export async function importsOf(files: string[]): Promise<Map<string, Import[]>> {
  using scratch = scratchFolder();
  const entry = join(scratch.path, "entry.ts");
  Deno.writeTextFileSync(
    entry,
    files.map((file) => `import ${JSON.stringify(toFileUrl(file))};\n`).join(""),
  );
  const { ok, stdout, stderr } = await deno(
    [
      "info",
      "--json",
      "--no-config",
      "--no-lock",
      "--no-remote",
      "--no-npm",
      `--import-map=${SOLUTION_IMPORT_MAP}`,
      entry,
    ],
    { cwd: scratch.path },
  );
  if (!ok) throw new UsageError(`Deno could not follow the imports: ${stderr.trim()}`);

  const found = new Map(files.map((file): [string, Import[]] => [file, []]));
  for (const { specifier, dependencies = [] } of JSON.parse(stdout).modules as GraphModule[]) {
    if (!specifier.startsWith("file:")) continue;
    found.get(fromFileUrl(specifier))?.push(...dependencies.map(({ specifier, code, type }) => {
      const url = (code ?? type)?.specifier;
      return {
        specifier,
        path: url?.startsWith("file:") ? fromFileUrl(url) : undefined,
        typeOnly: !code,
      };
    }));
  }
  return found;
}

/** Whether a solution may have this import, which then works from any folder. */
export function isSharedImport({ specifier }: Import): boolean {
  return /^@shared\/\w+\.ts$/.test(specifier);
}

/** What a solution imports and may not, as written. */
export async function foreignImports(file: string): Promise<string[]> {
  const imports = (await importsOf([file])).get(file)!;
  return imports.filter((found) => !isSharedImport(found)).map(({ specifier }) => specifier);
}
