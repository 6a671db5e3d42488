import { printable } from "@shared/authoring/text/text.ts";
import { type Check, submit, type SubmitRequest, type Submitted } from "../../actions/submit.ts";
import { KATA } from "../../system/paths.ts";
import { dim, green, print, red } from "../../system/terminal.ts";
import { printVerdict, verdictHeadline } from "../verdict_text.ts";

function checkLine({ name, complaint, isWaived }: Check): string {
  if (complaint) return `${red(`✗ ${name}`)}\n${printable(complaint)}`;
  return isWaived ? dim(`- ${name}: waived at the top of the file`) : green(`✓ ${name}`);
}

function outcomeText({ outcome, path, branch, isDraft, edit }: Submitted, again: string): string {
  const draft = isDraft ? " as a draft. Its check will fail." : "";
  return {
    failed: `Nothing was submitted. To ask for a review of it: ${again} --draft`,
    edited: `${red("✗")} Someone has edited ${path} since you submitted it, and your attempt ` +
      `lacks the edit:\n\n${printable(edit ?? "")}\n\n` +
      "Nothing was submitted. Make that edit in your attempt, or discard it with --replace.",
    committed: `Committed ${path} on ${branch}${draft}`,
    unchanged: `${branch} has this solution already`,
    merged: "The main branch has this solution already, so there is nothing to push.",
  }[outcome];
}

export async function command(request: SubmitRequest): Promise<number> {
  const { id, lang } = request, result = await submit(request);
  const { outcome, checks, judged, push } = result;
  print(checks.map(checkLine));
  if (judged?.report.verdict === "accepted") print(verdictHeadline(judged));
  else if (judged) await printVerdict(judged);
  print("", outcomeText(result, `${KATA} submit ${id}${lang ? ` --lang ${lang.id}` : ""}`));
  if (!push) return outcome === "merged" ? 0 : 1;
  if (push.state === "failed") {
    print(
      `The push failed, and the commit is kept. Try again with: ${push.command}`,
      "If the branch has moved on the remote, submit again, which builds on what is there.",
    );
    return 1;
  }
  if (push.state === "no-remote") print("  Add your fork:    git remote add origin <address>");
  if (push.state !== "pushed") print(`  Push it:          ${push.command}`);
  if (push.address) print(`  Open the request: ${push.address}`);
  return 0;
}
