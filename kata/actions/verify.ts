/** Proves problems sound. */
import { changedSince } from "../catalogue/changed.ts";
import { problemIds } from "../catalogue/problems.ts";
import { inParallel } from "../system/parallel.ts";
import type { Defect } from "../verify/defect.ts";
import { passTogether, verify, type VerifyOptions } from "../verify/verify.ts";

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

export async function verifyProblems(
  request: VerifyRequest,
  onVerified: (result: Verified) => void,
): Promise<Verified[]> {
  const { id: chosen, changed } = request, full = request.full || Boolean(chosen ?? changed);
  const all = changed === undefined ? problemIds() : await changedSince(changed);
  const ids = all.filter((id) => chosen === undefined || id === chosen);
  // Writing may give the tests new cases.
  const isTested = ids.length > 1 && !request.write && await passTogether(ids);
  return await inParallel(ids, async (id) => {
    const result = { id, defects: await verify(id, { ...request, full, isTested }) };
    onVerified(result);
    return result;
  }, AT_ONCE);
}
