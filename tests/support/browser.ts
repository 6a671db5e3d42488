/** A headless Chromium, driven by Playwright. */
// deno-lint-ignore no-import-prefix -- In deno.json it would be downloaded for every user.
import { chromium, type Page } from "npm:playwright-core@1.64.1";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { browserProgram } from "./toolchains.ts";

export type { Page };

/** `errors` has each uncaught exception, and each thing that a content policy blocked. */
export async function openBrowser() {
  const browser = await chromium.launch({
    executablePath: Deno.env.get("PATH")!.split(delimiter)
      .map((folder) => join(folder, browserProgram())).find(existsSync),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
  const context = await browser.newContext(), errors: string[] = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (event) => errors.push(event.error().stack ?? String(event.error())));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  return {
    context,
    page: await context.newPage(),
    errors,
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
