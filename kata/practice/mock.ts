/** The mock interview that is running, which closes all help with its kata. */
import { UsageError } from "../system/errors.ts";
import { KATA } from "../system/paths.ts";
import { mergedMocks, type Mock } from "./preparation.ts";
import { readProgress, updateProgress } from "./progress.ts";
import { backUp } from "./repository.ts";

/** The start of the mock that this process is ending. */
let endingNow: string | undefined;

/** The latest that has not ended: of any kata, or of this one. */
export function runningMock(id?: string): Mock | undefined {
  const running = readProgress().mocks?.filter((one) =>
    !one.endedAt && one.startedAt !== endingNow
  );
  return running?.findLast((mock) => id === undefined || mock.id === id);
}

export function refuseDuringMock(id: string, what: string): void {
  if (!runningMock(id)) return;
  throw new UsageError(`A mock interview allows no ${what}. To end it: ${KATA} mock --end`);
}

/** Adds a mock, or what has since come of it. */
export function saveMock(mock: Mock): void {
  updateProgress((progress) => progress.mocks = mergedMocks(progress.mocks, [mock]));
}

/**
 * Lifts a mock's rules in this process, and stores the mock only when the block is left. So one
 * whose debrief is cut short, as by Ctrl-C, still runs and can be ended again.
 */
export function ending(mock: Mock): Disposable {
  endingNow = mock.startedAt;
  return {
    [Symbol.dispose](): void {
      endingNow = undefined;
      saveMock(mock);
      backUp(`End the mock of ${mock.id}`);
    },
  };
}

/** The only cases whose answers a mock shows. */
export const isSample = ({ name }: { name: string }): boolean => name.startsWith("sample-");
