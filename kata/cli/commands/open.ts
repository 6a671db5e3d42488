import type { KataRequest } from "../../actions/common/subject.ts";
import { UsageError } from "../../system/errors.ts";
import { note, print } from "../../system/terminal.ts";
import { serveWorkbench } from "../../web/server.ts";

const OPENERS: Record<string, string[]> = {
  darwin: ["open"],
  windows: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** The browser is the user's, and outlives this program. */
async function openInBrowser(address: string): Promise<void> {
  const [program, ...args] = OPENERS[Deno.build.os] ?? ["xdg-open"];
  const quiet = { stdin: "null", stdout: "null", stderr: "null", detached: true } as const;
  const child = new Deno.Command(program, { args: [...args, address], ...quiet }).spawn();
  if (!(await child.status).success) throw new Error(`${program} failed`);
}

type Request = Partial<KataRequest> & { browser: boolean; port?: number };

export async function command({ id, lang, browser, port }: Request): Promise<void> {
  if (port !== undefined && port > 65_535) throw new UsageError("A port is at most 65535.");
  const { access, finished } = await serveWorkbench(port);
  const path = (id ? `/kata/${id}` : "/") + (lang ? `?lang=${lang.id}` : "");
  const { address, launchAddress } = access.addresses(path);
  print(address);
  note("Whoever has this address can run code as you. Ctrl-C stops the server.");
  if (browser) {
    openInBrowser(launchAddress).catch(() =>
      note("No browser opened. Paste the address into one.")
    );
  }
  await finished;
}
