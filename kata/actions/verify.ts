/** Proves problems sound. */
import { changedSince } from "../catalogue/changed.ts";
import { problemIds } from "../catalogue/problems.ts";
import type { Defect } from "../verify/defect.ts";
import { startersHaveSoundTypes, verify, type VerifyOptions } from "../verify/verify.ts";

/** While one problem waits for a compiler or a solution, another makes its inputs. */
const AT_ONCE = 3;

export interface VerifyRequest extends Pick<VerifyOptions, "write" | "submissions"> {
  /** The default is every problem. */
  id?: string;
  /** A revision: only the problems that a change since then can affect. */
  changed?: string;
  /** Give every model solution the whole judge, as `id` and `changed` do. */
  full?: boolean;
}

export interface Verified {
  id: string;
  defects: Defect[];
}

export interface VerifyProgress extends Pick<VerifyOptions, "onStep" | "onWrite"> {
  onVerified(result: Verified): void;
}

export async function verifyProblems(
  request: VerifyRequest,
  progress: VerifyProgress,
): Promise<Verified[]> {
  const { id: chosen, changed } = request, full = request.full || Boolean(chosen ?? changed);
  const all = changed === undefined ? problemIds() : await changedSince(changed);
  const ids = all.filter((id) => chosen === undefined || id === chosen), waiting = ids.values();
  const isStarterTypeChecked = ids.length > 1 && await startersHaveSoundTypes(ids);
  const results: Verified[] = [];
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (const id of waiting) {
      const defects = await verify(id, { ...request, ...progress, full, isStarterTypeChecked });
      results.push({ id, defects });
      progress.onVerified({ id, defects });
    }
  }));
  return results;
}
