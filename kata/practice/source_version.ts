/** Tells whether a solution is still the one that passed. */
import { basename } from "@std/path";
import { statOf, textOf } from "../system/files.ts";
import type { KataRecord } from "./record.ts";

export interface SourceVersion {
  /** The name of the solution's own file. */
  name: string;
  /** Of that file and its helpers. */
  hash: string;
  /** When the last of them was saved. */
  savedAt: number;
}

/** `files` has the solution's own file first. */
export async function sourceVersion(files: string[]): Promise<SourceVersion> {
  const savedAt = Math.max(...files.map((file) => Number(statOf(file)?.mtime)));
  const bytes = new TextEncoder().encode(JSON.stringify(files.map(textOf)));
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex().slice(0, 16);
  return { name: basename(files[0] ?? ""), hash, savedAt };
}

/** Whether this round's pass was earned by just this source. An older release kept no hash. */
export function hasPassed({ passedAt, passedSources }: KataRecord, source: SourceVersion): boolean {
  if (passedAt === null) return false;
  return passedSources
    ? passedSources[source.name] === source.hash
    : source.savedAt <= Date.parse(passedAt);
}
