/** The messages of the commits that `submit` makes. `board` and later submissions read them back. */
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import type { Submission } from "./submissions.ts";

export function subjectOf({ id, handle, language }: Submission, isDraft: boolean): string {
  const ending = language.id === DEFAULT_LANGUAGE.id ? "" : ` in ${language.name}`;
  return `${isDraft ? "Draft" : "Solve"} ${id} as ${handle}${ending}`;
}

/** It names the version of the file, so that an edit shows even in an amended or squashed commit. */
export const messageOf = (subject: string, blob: string): string => `${subject}\n\nBlob: ${blob}`;

/** The versions that a message names for one submission. */
export function blobsNamedIn(message: string, submission: Submission): string[] {
  const subjects = [true, false].map((draft) => subjectOf(submission, draft).toLowerCase());
  const named = message.matchAll(
    /(?:((?:Solve|Draft) \S+ as \S+(?: in \S+)?).*\s+)?Blob: ([\da-f]{40,64})$/gm,
  );
  return [...named].filter(([, subject]) => !subject || subjects.includes(subject.toLowerCase()))
    .map(([, , blob]) => blob);
}
