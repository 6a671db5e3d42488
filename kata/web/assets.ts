/** The page's files. Its script is bundled once, and kept until a source changes. */
import { join } from "@std/path";
import { cached } from "../system/cache.ts";
import { UsageError } from "../system/errors.ts";
import { filesUnder, textOf } from "../system/files.ts";
import { CONFIG, ROOT } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";

const ENTRY = "kata/web/page/main.tsx";
/** All that the script imports, but for types. */
const SOURCE_FOLDERS = ["kata/web/page", "kata/trace/page", "shared/authoring/drawing"];
const SOURCE_FILES = [
  "kata/system/amounts.ts",
  "shared/authoring/text/text.ts",
];
const STYLES = [
  "kata/trace/page/player.css",
  "shared/authoring/drawing/drawing.css",
  ...["base", "home", "kata"].map((name) => `kata/web/page/styles/${name}.css`),
];
const ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
  '<circle cx="11" cy="16" r="10" fill="#e5534b"/><circle cx="21" cy="16" r="10" fill="#2da44e"/></svg>';

export interface Asset {
  type: string;
  text: string;
}

export function pageHtml(nonce: string): Asset {
  const text = `<!doctype html>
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
  return { type: "text/html", text };
}

async function script(onBuild: () => void): Promise<string> {
  const sources = [
    ...SOURCE_FOLDERS.flatMap((folder) => filesUnder(join(ROOT, folder))),
    ...SOURCE_FILES.map((file) => join(ROOT, file)),
  ];
  const folder = await cached(["page", Deno.version.deno, sources.map(textOf)], async (folder) => {
    onBuild();
    const flags = ["--quiet", "--config", CONFIG, "--platform", "browser", "--minify"];
    const args = ["bundle", ...flags, "--output", join(folder, "page.js"), ENTRY];
    const { ok, stderr } = await deno(args, { cwd: ROOT });
    if (ok) return;
    throw new UsageError(
      `The page could not be built. Its first run needs the npm registry.\n${stderr}`,
    );
  });
  return textOf(join(folder, "page.js"))!;
}

/** By their paths. `onBuild` is called if the script must be bundled. */
export async function loadAssets(onBuild: () => void): Promise<Map<string, Asset>> {
  const style = STYLES.map((file) => textOf(join(ROOT, file))).join("\n");
  return new Map([
    ["/page.js", { type: "text/javascript", text: await script(onBuild) }],
    ["/page.css", { type: "text/css", text: style }],
    ["/icon.svg", { type: "image/svg+xml", text: ICON }],
  ]);
}
