/**
 * Released, and so kept. Do not import it: Deno then holds every file of `shared/` as text, and a
 * later computed import of one throws a SyntaxError.
 */
export function readShared(path: string): Promise<{ default: unknown }> {
  return import(`./${path}`, { with: { type: "text" } });
}
