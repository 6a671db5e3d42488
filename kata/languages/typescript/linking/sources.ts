/** Reads a solution and its helper files, and refuses every import that reaches further. */
import { unescape } from "node:querystring";
import { basename, dirname, extname, join } from "@std/path";
import { isPackage } from "@shared/authoring/loading/preloads.ts";
import { decode, oneLine } from "@shared/authoring/text.ts";
import { UsageError } from "../../../system/errors.ts";
import { isFile } from "../../../system/files.ts";
import { isInside, ROOT, shown } from "../../../system/paths.ts";
import { IMPORT_RULE, isHelperOf, isSharedFile } from "../sources.ts";
import { withoutCommonJs } from "./common_js.ts";
import { lineOf, nodesIn, parse, ts } from "./syntax.ts";

/** The solution cannot be made into one file. */
export class LinkError extends UsageError {}

export interface Source {
  path: string;
  tree: ts.SourceFile;
  /** It is in `shared/`, so it is imported and not copied. */
  isShared: boolean;
  /** It was written with `module.exports` or `require`. */
  isCommonJs: boolean;
  /** What each specifier means. */
  imports: Map<string, Source>;
}

export interface Sources {
  /** The learner's files in the order that they run, so the solution is last. */
  own: Source[];
  program: ts.Program;
  /** The same, with the types of the language's own objects, which take a while to read. */
  withBuiltIns(): ts.Program;
}

export function refuse({ path }: Source, node: ts.Node, why: string): never {
  throw new LinkError(`${shown(path)}:${lineOf(node)} ${why}`);
}

function targetOf(specifier: string, importer: string): string | undefined {
  if (/^@shared\/\w+\.ts$/.test(specifier)) return join(ROOT, specifier.slice(1));
  if (isPackage(specifier)) {
    return join(ROOT, "shared", "preloaded.ts");
  }
  if (/^\.\.?\//.test(specifier)) return join(dirname(importer), unescape(specifier));
}

/** The strings that name other files, each with whether the import can be inlined. */
function specifiersIn(tree: ts.SourceFile): [node: ts.Node, isStatic: boolean][] {
  return nodesIn(tree).flatMap((node): [ts.Node, boolean][] => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
      return node.moduleSpecifier ? [[node.moduleSpecifier, true]] : [];
    }
    if (ts.isImportTypeNode(node)) return [[node.argument, false]];
    const loads = ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText());
    return loads ? [[node.arguments[0] ?? node, false]] : [];
  });
}

function programOf(sources: Source[], lib: string[]): ts.Program {
  const options = { lib, module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext, types: [] };
  const byName = new Map(sources.map((source) => [source.tree.fileName, source]));
  const host = ts.createCompilerHost(options);
  return ts.createProgram([...byName.keys()], options, {
    ...host,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    getSourceFile: (name, ...rest) =>
      byName.get(name)?.tree ??
        (isInside(host.getDefaultLibLocation!(), name)
          ? host.getSourceFile(name, ...rest)
          : undefined),
    resolveModuleNameLiterals: (literals, name) =>
      literals.map(({ text }) => {
        const resolvedFileName = byName.get(name)?.imports.get(text)?.tree.fileName;
        return {
          resolvedModule: resolvedFileName ? { resolvedFileName, extension: ".ts" } : undefined,
        };
      }),
  });
}

export function readSolution(solution: string): Sources {
  const found = new Map<string, Source>(), own: Source[] = [];

  function follow(source: Source, node: ts.Node, isStatic: boolean): void {
    const what = `imports ${oneLine(node.getText(), 80)}`;
    if (!isStatic) refuse(source, node, `${what} on the spot. Use an import statement at the top.`);
    const specifier = (node as ts.StringLiteral).text, target = targetOf(specifier, source.path);
    if (target && !isFile(target)) refuse(source, node, `${what}, and there is no such file.`);
    const real = target && Deno.realPathSync(target), isShared = !specifier.startsWith(".");
    if (!real || !(isShared ? isSharedFile(real) : isHelperOf(solution, real))) {
      refuse(source, node, `${what}. ${IMPORT_RULE}`);
    }
    source.imports.set(specifier, found.get(real) ?? read(real, isShared));
  }

  function read(path: string, isShared: boolean): Source {
    const written = decode(Deno.readFileSync(path))
      .replace(/\r\n?/g, "\n").replace(/^#!.*/, "");
    const text = extname(path) === ".json"
      ? `export default ${written};`
      : withoutCommonJs(written);
    // A file with no import or export would be a script, whose names are global.
    const tree = parse(`${text}\nexport {};`, `/${found.size}/${basename(path)}.ts`);
    const source = { path, tree, isShared, isCommonJs: text !== written, imports: new Map() };
    found.set(path, source);
    if (isShared) return source;
    for (const [node, isStatic] of specifiersIn(tree)) follow(source, node, isStatic);
    own.push(source);
    return source;
  }

  const real = Deno.realPathSync(solution), problems = join(ROOT, "problems");
  const named = join(Deno.realPathSync(dirname(solution)), basename(solution));
  if (isInside(problems, real) && (named !== real || isInside(join(ROOT, "practice"), solution))) {
    throw new LinkError(`${shown(solution)} is a link to ${shown(real)}, which is not your work.`);
  }
  read(real, false);
  const program = programOf([...found.values()], []);
  for (const { path, tree } of own) {
    const [error] = program.getSyntacticDiagnostics(tree);
    if (!error) continue;
    const line = tree.getLineAndCharacterOfPosition(error.start).line + 1;
    const message = ts.flattenDiagnosticMessageText(error.messageText, " ");
    throw new LinkError(`${shown(path)}:${line} cannot be read: ${message}`);
  }
  return { own, program, withBuiltIns: () => programOf([...found.values()], ["lib.esnext.d.ts"]) };
}
