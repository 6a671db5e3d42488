/** A runner that is made of several, which are for the same file. */
import type { Runner } from "./runner.ts";

/** The first one speaks for all. Each is restarted and closed with the others. */
export function jointRunner(all: Runner[], run: Runner["run"]): Runner {
  const [first] = all, { clock, canBatch, limitMs } = first;
  return {
    ...{ clock, canBatch, limitMs, run },
    get files(): string[] {
      return first.files;
    },
    prepare: () => all.forEach((one) => one.prepare()),
    restart: async () => void await Promise.all(all.map((one) => one.restart())),
    [Symbol.asyncDispose]: async () =>
      void await Promise.all(all.map((one) => one[Symbol.asyncDispose]())),
  };
}
