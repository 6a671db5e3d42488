/** The mock interview that is running, which closes all help with its kata. */
import { UsageError } from "../system/errors.ts";
import { KATA } from "../system/paths.ts";
import { mergedMocks, type Mock } from "./preparation.ts";
import { readProgress, updateProgress } from "./progress.ts";

/** The latest that has not ended: of any kata, or of this one. */
export function runningMock(id?: string): Mock | undefined {
  return readProgress().mocks?.findLast((mock) => !mock.endedAt && mock.id === (id ?? mock.id));
}

export function refuseDuringMock(id: string, what: string): void {
  if (!runningMock(id)) return;
  throw new UsageError(`A mock interview allows no ${what}. To end it: ${KATA} mock --end`);
}

/** Adds a mock, or what has since come of it. */
export function saveMock(mock: Mock): void {
  updateProgress((progress) => progress.mocks = mergedMocks(progress.mocks, [mock]));
}

/** The only cases whose answers a mock shows. */
export const isSample = ({ name }: { name: string }): boolean => name.startsWith("sample-");
