/** The names that `--case` takes. */
import { generatedInput, type NamedInput } from "@shared/authoring/inputs/generated.ts";
import { decode, oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../system/errors.ts";
import { parsed } from "../../catalogue/case_files.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import { storedCases } from "../../judge/plan.ts";
import type { Probe } from "../../judge/trials.ts";
import { isSample, refuseDuringMock } from "../../practice/mock.ts";
import { inputNamed } from "./generator_program.ts";

const INLINE = "input:";
/** The name of whichever counterexample is the latest. */
export const LATEST = "counterexample";

/** A name that holds a whole input, in characters that every shell leaves alone. */
export function inlineName(input: string): string {
  return INLINE +
    new TextEncoder().encode(input).toBase64({ alphabet: "base64url", omitPadding: true });
}

function inlineInput({ problem }: LoadedProblem, name: string): NamedInput {
  let bytes: Uint8Array;
  try {
    bytes = Uint8Array.fromBase64(name.slice(INLINE.length), { alphabet: "base64url" });
  } catch {
    throw new UsageError("That case name is damaged. Copy the whole of it.");
  }
  const args = parsed(problem, decode(bytes), "That case"), beyond = problem.breach(args);
  if (beyond) throw new UsageError(`That case is outside the limits: ${beyond}.`);
  return { name, args };
}

export async function namedCase(
  loaded: LoadedProblem,
  name: string,
  saved: Probe[],
): Promise<Probe> {
  if (!isSample({ name })) refuseDuringMock(loaded.problem.id, "cases but the samples");
  const known = [...saved, ...storedCases(loaded)];
  const found = name === LATEST
    ? known.find((stored) => /^counterexample(-\d+)?$/.test(stored.name))
    : known.find((stored) => stored.name === name.replace(/\.in$/, ""));
  if (found) return found;
  if (name === LATEST) {
    throw new UsageError(`${loaded.problem.id} has no saved counterexample yet.`);
  }
  const input = name.startsWith(INLINE)
    ? inlineInput(loaded, name)
    : generatedInput(loaded.generator, name) ?? await inputNamed(loaded, name);
  if (input) return input;

  const { closest } = await import("../../catalogue/suggest.ts");
  const names = known.map((stored) => stored.name), guess = closest(name, names);
  const advice = guess ? `Did you mean ${guess}?` : `The stored ones are: ${names.join(", ")}`;
  throw new UsageError(`There is no case "${oneLine(name, 60)}". ${advice}`);
}
