/**
 * Runs a solution that is JavaScript already, and finds its entry. Nothing here loads a `node:`
 * module, since the first of those costs a process more than its own start.
 */
import { ListNode, TreeNode } from "../../nodes.ts";
import { type Entry, roundTrip, type Signature } from "../call.ts";
import { nodeClassOf } from "../declaration/node_classes.ts";

export type Exports = Record<string, unknown>;
export type Require = (specifier: string) => unknown;

export const PACKAGES = "kata:packages";
export const globals = globalThis as unknown as Exports;

/** A reason why a solution does not load. The place is written as in a stack, for `placeOf`. */
export class Unloadable extends Error {
  constructor(message: string, place?: string) {
    super(message);
    this.stack = place ? `at ${place}` : "";
  }
}

const lookUp = (names: string[]): string =>
  `[${names.map((name) => `typeof ${name} === "undefined" ? undefined : ${name}`)}]`;

/** What goes after a solution's last line, to hand over what it does not export. */
export const scriptEnding = (...names: string[]): string => `;return ${lookUp(names)}`;
export const moduleEnding = (...names: string[]): string =>
  `;export const __local = ${lookUp(names)};`;

/** Runs a file that neither imports nor exports. Like LeetCode's, it is not strict. */
export function runScript(url: string, code: string, module: Exports, require?: Require): unknown {
  const script = (0, eval)(
    `(function (module, exports, require) {${code}\n})\n//# sourceURL=${url}`,
  );
  return script.call(module.exports, module, module.exports, require);
}

/** Makes the preloaded names global. A solution's own definition hides one, as on LeetCode. */
export function preload(packages?: Exports, signature?: Signature): void {
  // Node has neither, and here an undeclared variable of such a name could not be set.
  for (const name of ["closed", "location"]) delete globals[name];
  Object.assign(globals, { ListNode, TreeNode }, packages, packages && { [PACKAGES]: packages });
  const Node = signature && nodeClassOf(signature);
  if (Node) Object.assign(globals, { Node, _Node: Node });
}

/** The exports of these modules, together. */
export async function importAll(urls: string[]): Promise<Exports> {
  return Object.assign({}, ...await Promise.all(urls.map((url) => import(url))));
}

/**
 * Runs a solution's top level, which is a script or else a module to import. Returns what has the
 * entry's name, or else the one thing that is exported.
 */
export async function enter(
  root: string,
  code: string | (() => Promise<Exports>),
  { entry, decoder, methods }: Signature,
  require?: Require,
): Promise<Entry> {
  const builtIn = globals[entry], module = { exports: {} };
  let namespace: Exports = {}, local: unknown;
  if (typeof code === "string") local = runScript(root, code, module, require);
  else {
    Object.assign(globals, { module, exports: module.exports, require });
    namespace = await code();
    local = namespace.__local;
  }
  const exports = [namespace, namespace.default, module.exports];

  function find(name: string, own: unknown, unnamed: unknown[]): Entry {
    const named = exports.map((from) => Object.getOwnPropertyDescriptor(from ?? {}, name)?.value);
    const found = [named[0], own, ...named, ...unnamed].find((item) => typeof item === "function");
    if (found) return found as Entry;
    const kind = methods ? "class" : "function";
    throw new Unloadable(
      `There is no "export ${kind} ${name}", and no one ${kind} that must be meant by it`,
    );
  }
  const [first, second] = [local].flat().map((value) => value === builtIn ? undefined : value);
  if (decoder === undefined) return find(entry, first, exports);
  return roundTrip(find(entry, first, []), find(decoder, second, []));
}
