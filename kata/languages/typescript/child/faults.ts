/** Turns what a solution throws into a verdict, a message and a line. */
import { Unloadable } from "@shared/authoring/loading/entry.ts";
import { placeOf } from "@shared/authoring/loading/locations.ts";
import type { Sources } from "@shared/authoring/loading/sources.ts";
import type { Fault } from "./protocol.ts";

const OUT_OF_MEMORY = /allocation failed|Invalid string length|maximum size exceeded/i;

function describe(thrown: unknown): string {
  try {
    if (thrown instanceof Unloadable) return thrown.message;
    return thrown instanceof Error
      ? `${thrown.name}: ${thrown.message}`
      : `Threw ${Deno.inspect(thrown)}`;
  } catch {
    return "Threw a value that cannot be shown";
  }
}

/** A fault, at the place in the solution where this was thrown. */
export function placed({ verdict, message }: Fault, thrown: unknown, sources: Sources): Fault {
  const { line, helper } = placeOf(thrown, sources);
  return { verdict, message: helper ? `${message}\nin ${helper}` : message, line };
}

function faultOf(thrown: unknown): Fault {
  const message = describe(thrown).slice(0, 1000);
  const exhausted = thrown instanceof RangeError && OUT_OF_MEMORY.test(message);
  return { verdict: exhausted ? "memory-limit" : "runtime-error", message };
}

export function runFault(thrown: unknown, sources: Sources): Fault {
  return placed(faultOf(thrown), thrown, sources);
}

export function loadFault(thrown: unknown, sources: Sources): Fault {
  const fault = faultOf(thrown);
  const message = fault.message.replace(/\s+at file:\S+\s*$|,? run again with.*/, "");
  const verdict = fault.verdict === "memory-limit" ? fault.verdict : "compile-error";
  return placed({ verdict, message }, thrown, sources);
}
