/** The signature that a language with its own starters and harness works from. */
import { type TypedSignature, typedSignatureOf } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { UsageError } from "../system/errors.ts";

export function requireSignature(problem: Problem, language: string): TypedSignature {
  const signature = typedSignatureOf(problem);
  if (signature) return signature;
  throw new UsageError(
    `${problem.id} does not declare the types of its arguments, so it has no form in ${language}. ` +
      "Write a whole program, which reads standard input.",
  );
}

/** The comment above a starter's entry, as lines. What it says of `@shared/` is only for TypeScript. */
export function docLines({ doc = "" }: TypedSignature): string[] {
  return doc.split(/\r\n?|\n/)
    .map((line) => line.split(/(?<=\.) /).filter((part) => !part.includes("@shared/")).join(" "))
    .filter(Boolean);
}
