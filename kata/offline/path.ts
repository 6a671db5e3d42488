/** A stand-in for the part of `@std/path` that we use. */
import { isAbsolute } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export { basename, dirname, extname, isAbsolute, join, relative, resolve } from "node:path";

export function fromFileUrl(url: string | URL): string {
  return fileURLToPath(url);
}

export function toFileUrl(path: string): URL {
  if (!isAbsolute(path)) throw new TypeError(`Not an absolute path: ${path}`);
  return pathToFileURL(path);
}
