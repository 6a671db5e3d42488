import { count, oneLine } from "@shared/authoring/text/text.ts";
import { type Verified, verifyProblems, type VerifyRequest } from "../../actions/verify.ts";
import { problemPath, shown } from "../../system/paths.ts";
import { green, print, red, yellow } from "../../system/terminal.ts";

const flawsOf = ({ defects }: Verified): number => defects.filter(({ advice }) => !advice).length;

function printVerified(result: Verified): void {
  const { id, defects } = result, flaws = flawsOf(result);
  for (const { file, what, remedy, advice } of defects) {
    const mark = advice ? yellow("advice:") : red("✗");
    print(
      `${mark} ${shown(problemPath(id, file))} ${oneLine(what, 400)}`,
      `    ${oneLine(remedy, 400)}`,
    );
  }
  print(flaws === 0 ? `${green("✓")} ${id} is sound` : red(`${id} has ${count(flaws, "flaw")}`));
}

export async function command(request: VerifyRequest): Promise<number> {
  const results = await verifyProblems(request, printVerified);
  return results.some(flawsOf) ? 1 : 0;
}
