/** Tests that need Python, a C++ compiler or a JDK. For `*.e2e.ts` files, which may start processes. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Any one program of each list will do. */
const PROGRAMS: Record<string, string[]> = {
  python: [Deno.build.os === "windows" ? "python" : "python3"],
  cpp: ["g++", "clang++"],
  java: ["javac"],
  browser: ["chromium", "chromium-browser", "google-chrome"],
};

const isOnPath = (program: string) =>
  (Deno.env.get("PATH") ?? "").split(delimiter).some((folder) =>
    [program, `${program}.exe`].some((name) => existsSync(join(folder, name)))
  );

export const browserProgram = () => PROGRAMS.browser.find(isOnPath)!;

/**
 * `Deno.test` for a test that needs these languages, by their ids. Without one of them it is
 * skipped, and its name says why. With KATA_NO_SKIP=1 it fails instead.
 */
export function testWith(
  languages: string | string[],
  name: string,
  fn: (t: Deno.TestContext) => void | Promise<void>,
) {
  const missing = [languages].flat().map((id) => PROGRAMS[id])
    .find((programs) => programs && !programs.some(isOnPath));
  if (!missing) return Deno.test(name, fn);
  const reason = `there is no ${missing.join(" or ")} on the PATH`;
  Deno.test(
    `${name} (skipped: ${reason})`,
    { ignore: Deno.env.get("KATA_NO_SKIP") !== "1" },
    () => {
      throw new Error(`KATA_NO_SKIP is set, and ${reason}`);
    },
  );
}
