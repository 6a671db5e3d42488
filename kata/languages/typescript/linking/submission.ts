/** One proper module from an attempt and its helpers. It imports only from `@shared/`. */
import { extname } from "@std/path";
import { brokenRules } from "../checks.ts";
import { link, type Need } from "./link.ts";
import type { Source, Sources } from "./sources.ts";
import { nodesIn, ts } from "./syntax.ts";

/** Whether it is plain JavaScript, as a paste from LeetCode can be in a `.ts` file too. */
function isUntyped({ path, tree }: Source): boolean {
  if (extname(path) === ".json") return false;
  if (extname(path).endsWith("js")) return true;
  const nodes = nodesIn(tree);
  const isType = (node: ts.Node): boolean => ts.isTypeNode(node) && ts.isPartOfTypeNode(node);
  // A default value gives a parameter its type, and so does the call that takes a callback.
  const needsType = (node: ts.Node): boolean =>
    ts.isParameter(node) && !node.initializer && !ts.isCallOrNewExpression(node.parent.parent);
  return !nodes.some(isType) && nodes.some(needsType);
}

function importsFor(needs: Need[]): string {
  return [...Map.groupBy(needs, ({ from }) => from)].map(([from, group]) => {
    const names = group.map(({ wish, local, isValue }) =>
      `${isValue ? "" : "type "}${wish}${local === wish ? "" : ` as ${local}`}`
    );
    return `import { ${names.join(", ")} } from "${from}";\n`;
  }).join("");
}

/** Returns nothing for a file that is such a module already. */
export async function asModule(sources: Sources, entry: string): Promise<string | undefined> {
  const { code, needs, isModule } = link(sources, entry, { exports: true });
  const isLoose = sources.own.some(isUntyped), [{ imports }, ...others] = sources.own;
  const isWhole = others.length === 0 &&
    [...imports.keys()].every((key) => key.startsWith("@shared/"));
  if (isModule && isWhole && !isLoose && !needs.some(({ isPreloaded }) => isPreloaded)) return;

  // Deno heeds a directive only above the first statement.
  const directives = code.match(/^\/\/ *(deno-lint-ignore-file|@ts-nocheck)\b.*\n/gm) ?? [];
  const header = directives.filter((line) => line.includes("@ts-nocheck"));
  if (isLoose) header.push("// @ts-nocheck: this was written as plain JavaScript.\n");
  const body = directives.reduce((rest, line) => rest.replace(line, ""), code);
  const text = [header.slice(0, 1).join(""), importsFor(needs), body].filter(Boolean).join("\n");

  // A paste stays as it was written, and says which of our rules it does not keep.
  const waived = (await brokenRules(text)).filter((rule) =>
    !isModule || isLoose || directives.some((line) => line.includes(rule) || /file\s*$/.test(line))
  );
  return (waived.length > 0 ? `// deno-lint-ignore-file ${waived.join(" ")}\n` : "") + text;
}
