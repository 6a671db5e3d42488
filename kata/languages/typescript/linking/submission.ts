/** One module from an attempt and its helpers. It imports only from `@shared/`. */
import { join } from "@std/path";
import type { Signature } from "@shared/authoring/call.ts";
import { definitionsIn } from "@shared/authoring/loading/entry_names.ts";
import { PACKAGE_NAMES } from "@shared/authoring/loading/preloads.ts";
import { type Span, spliced } from "@shared/authoring/loading/syntax.ts";
import { scratchFolder } from "../../../system/exit.ts";
import { brokenRules, typeErrors } from "../checks.ts";
import { preloadedNodes } from "../sources.ts";
import { bundle, declaration } from "./bundle.ts";
import { inlinedHelpers, NAMED_IMPORT } from "./inline.ts";
import type { Solution } from "./read.ts";
import { missingVariables, tidy } from "./script.ts";

/** Deno heeds these only above the first statement, and the module gets new ones there. */
const DIRECTIVES = /^\/\/ *(deno-lint-ignore-file|@ts-nocheck)\b.*\n/gm;

async function typeErrorsIn(text: string): Promise<string> {
  using scratch = scratchFolder();
  const file = join(scratch.path, "module.ts");
  Deno.writeTextFileSync(file, text);
  return await typeErrors(file);
}

/** The preloaded names that the type checker missed, since only it sees those within types. */
function importsFor(errors: string, signature: Signature, { free }: Solution): string {
  const containers = Object.fromEntries(PACKAGE_NAMES.map((name) => [name, name]));
  return Object.entries({ nodes: preloadedNodes(signature), preloaded: containers }).map(
    ([file, all]) => {
      const names = Object.entries(all).filter(([name]) =>
        errors.includes(`Cannot find name '${name}'`)
      )
        .map(([name, ours]) =>
          `${free.has(name) ? "" : "type "}${ours === name ? "" : `${ours} as `}${name}`
        );
      return names.length > 0 ? `import { ${names} } from "@shared/${file}.ts";\n` : "";
    },
  ).join("");
}

/** The solution's file with its helpers inlined and its entry exported. */
async function selfContained(solution: Solution): Promise<string> {
  const { text, code, samePlaces, tree, sources, entries, exported } = solution;
  const foreign = solution.links.filter(({ from, node }) =>
    !from.startsWith("@shared/") || node.type !== "ImportDeclaration"
  );
  const inlined = inlinedHelpers(sources);
  const edits = (inlined ? [] : foreign).map(({ node }): [Span, string] => [node, ""]);
  let ending = "";
  // The judge finds a default export, or `module.exports`, as it is.
  for (
    const [name, local] of entries.filter(([name, local]) =>
      !exported.has(name) && !local.includes("??")
    )
  ) {
    const own = definitionsIn(tree).find((one) => one.name === name && name === local)?.statement;
    const isOverloaded = text.split(`function ${name}`).length > 2;
    if (own && samePlaces && !isOverloaded && !own.type.startsWith("Export")) {
      edits.push([{ start: own.start, end: own.start }, "export "]);
    } else ending += `\nexport { ${local === name ? "" : `${local} as `}${name} };\n`;
  }
  const body = spliced(samePlaces || edits.length === 0 ? text : code, edits) + ending;
  if (inlined) return missingVariables(solution) + inlined + body.replace(NAMED_IMPORT, "");
  return missingVariables(solution) + declaration(await bundle(sources, foreign)) +
    body.replace(/^import type\b[^"']*["'](?!@shared\/).+\n/gm, "");
}

/**
 * Undefined for a file that is such a module already, and must then pass every check. Any other
 * stays as it was written, under lines that name the checks which it does not pass.
 */
export async function asModule(
  signature: Signature,
  solution: Solution,
): Promise<string | undefined> {
  const whole = await selfContained(solution), body = whole.replace(DIRECTIVES, "");
  const errors = await typeErrorsIn(body), imports = importsFor(errors, signature, solution);
  const isPlainJavaScript = solution.code === solution.text;
  const isLoose = errors !== "" && (isPlainJavaScript || solution.free.has("_"));
  if (whole === solution.text && !imports && !isLoose) return undefined;

  const text = await tidy(`${imports}\n${body}`);
  const isChecked = !(imports ? await typeErrorsIn(text) : errors);
  const module = isChecked
    ? text
    : `// @ts-nocheck: only the judge has checked this file.\n${text}`;
  const waived = await brokenRules(module);
  return (waived.length > 0 ? `// deno-lint-ignore-file ${waived.join(" ")}\n` : "") + module;
}
