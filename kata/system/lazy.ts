/**
 * Imports a module when it is needed, as in `later<typeof import("./x.ts")>("./x.ts", import.meta)`.
 * Deno would load a literal `import()` before the program's first line ran.
 */
export function later<Module>(path: string, from: ImportMeta): Promise<Module> {
  return import(from.resolve(path));
}
