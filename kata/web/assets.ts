/** The page's files. Its script is bundled once, and kept until a source changes. */
import { join } from "@std/path";
import { notice } from "../practice/notices.ts";
import { cached } from "../system/cache.ts";
import { UsageError } from "../system/errors.ts";
import { filesUnder, textOf } from "../system/files.ts";
import { CONFIG, ROOT } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";

/** They hold all that the script imports. */
const SOURCE_FOLDERS = ["kata/web", "kata/trace/page", "kata/system", "shared/authoring"];
const STYLES = [
  ...["base", "player"].map((name) => `kata/trace/page/${name}.css`),
  ...["parts", "home", "kata"].map((name) => `kata/web/page/styles/${name}.css`),
  "shared/authoring/drawing/drawing.css",
];
const ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
  '<circle cx="11" cy="16" r="10" fill="#e5534b"/><circle cx="21" cy="16" r="10" fill="#2da44e"/></svg>';

export function pageHtml(nonce: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="style-nonce" content="${nonce}">
<title>kata</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/page.css">
<script type="module" src="/page.js"></script>
<body></body>
</html>
`;
}

async function bundle(folder: string): Promise<void> {
  notice("Building the page. Only the first start does this.");
  const flags = ["--quiet", "--config", CONFIG, "--platform", "browser", "--minify"];
  const args = ["bundle", ...flags, "--output", join(folder, "page.js"), "kata/web/page/main.tsx"];
  const { ok, stderr } = await deno(args, { cwd: ROOT });
  if (ok) return;
  throw new UsageError(
    `The page could not be built. Its first run needs the npm registry.\n${stderr}`,
  );
}

/** By their paths. */
export async function loadAssets(): Promise<Map<string, [type: string, text: string]>> {
  const sources = SOURCE_FOLDERS.flatMap((folder) => filesUnder(join(ROOT, folder))).map(textOf);
  const folder = await cached(["page", Deno.version.deno, sources], bundle);
  return new Map([
    ["/page.js", ["text/javascript", textOf(join(folder, "page.js"))!]],
    ["/page.css", ["text/css", STYLES.map((file) => textOf(join(ROOT, file))).join("\n")]],
    ["/icon.svg", ["image/svg+xml", ICON]],
  ]);
}
