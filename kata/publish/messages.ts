/** The messages of the commits that `submit` makes. `board` and later submissions read them back. */

export function subjectOf(id: string, handle: string, isDraft: boolean): string {
  return `${isDraft ? "Draft" : "Solve"} ${id} as ${handle}`;
}

export const isSubmitSubject = (line: string): boolean => /^(Solve|Draft) \S+ as \S+$/.test(line);
export const isDraftSubject = (line: string): boolean => line.startsWith("Draft ");

/** It names the version of the file, so that an edit shows even in an amended or squashed commit. */
export const messageOf = (subject: string, blob: string): string => `${subject}\n\nBlob: ${blob}`;

export function blobsNamedIn(message: string): string[] {
  return [...message.matchAll(/^\s*Blob: ([\da-f]{40,64})$/gm)].map(([, blob]) => blob);
}
