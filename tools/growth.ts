/**
 * `deno task growth <set> [--busy] [word…]`: how many slow solutions the judge rejects, and how many
 * right ones it calls too slow. Words choose solutions by their headings.
 *
 * A set is `tools/growth/<set>.txt`. Each part starts with a heading on a line of its own:
 *
 *     @<problem> slow <name> <language>    right answers, in a worse class of time
 *     @<problem> right <name> <language>   an acceptable solution
 *     @<problem> statement                 for a problem that is no kata: the text to import,
 *     @<problem> second <name> <language>  and the solution that gives its answers
 */
import { join } from "@std/path";
import { median } from "../kata/judge/timing.ts";
import { languageNamed } from "../kata/languages/languages.ts";
import { UsageError } from "../kata/system/errors.ts";
import { scratchFolder } from "../kata/system/exit.ts";
import { textOf } from "../kata/system/files.ts";
import { ROOT } from "../kata/system/paths.ts";
import { deno, type Finished } from "../kata/system/subprocess.ts";
import { print } from "../kata/system/terminal.ts";
import { copyProject } from "./speed/copy.ts";

interface Part {
  heading: string;
  id: string;
  kind: string;
  /** The name of its file. */
  file: string;
  text: string;
}

interface Result extends Part {
  isImported: boolean;
  verdict: string;
  ms: number;
}

function partsOf(set: string): Part[] {
  return set.split(/^@(?=[\w-]+ (?:slow|right|statement|second)\b)/m).slice(1).map((part) => {
    const [heading, ...lines] = part.split("\n"), [id, kind, , language = ""] = heading.split(" ");
    const file = languageNamed(language)?.solutionFile ?? "statement.txt";
    return { heading, id, kind, file, text: lines.join("\n") };
  });
}

/** Keeps every core busy, until it is disposed of. */
function load(cores: number): Disposable {
  const spinners = Array.from(
    { length: cores },
    () => new Deno.Command(Deno.execPath(), { args: ["eval", "while (true);"] }).spawn(),
  );
  return { [Symbol.dispose]: () => spinners.forEach((spinner) => spinner.kill("SIGKILL")) };
}

function summary(results: Result[]): string[] {
  const slow = results.filter(({ kind }) => kind === "slow");
  const right = results.filter(({ kind }) => kind === "right");
  const share = (all: Result[], verdict: RegExp): string =>
    `${all.filter((one) => verdict.test(one.verdict)).length} of ${all.length}`;
  const rejected = /^(too-slow|(time|memory)-limit)$/;
  const waits = slow.filter(({ verdict }) => rejected.test(verdict)).flatMap((one) => {
    const twin = right.find(({ id, file }) => id === one.id && file === one.file);
    return twin ? [one.ms / twin.ms] : [];
  });
  return [
    ...[false, true].map((isImported) => {
      const own = slow.filter((one) => one.isImported === isImported);
      return `Slow solutions to ${isImported ? "imported problems" : "katas"}: ` +
        `${share(own, rejected)} rejected, ${share(own, /too-slow/)} as too-slow`;
    }),
    `Right solutions: ${share(right, /too-slow/)} called too-slow, ${
      share(right, /accepted/)
    } accepted`,
    `A slow one's wait over a right one's, in ${waits.length} pairs: ${
      median(waits)?.toFixed(1) ?? "none"
    }`,
  ];
}

export async function main([name, ...rest]: string[]): Promise<number> {
  const set = textOf(join(ROOT, "tools", "growth", `${name}.txt`));
  if (!set) throw new UsageError("Usage: deno task growth <development|held_out> [--busy] [word…]");
  const words = rest.filter((word) => word !== "--busy"), parts = partsOf(set);
  using scratch = scratchFolder();
  using _load = load(rest.includes("--busy") ? navigator.hardwareConcurrency : 0);
  copyProject(scratch.path);
  const saved = ({ file, text }: Part): string => {
    const path = join(Deno.makeTempDirSync({ dir: scratch.path }), file);
    Deno.writeTextFileSync(path, text);
    return path;
  };
  const kata = (...args: string[]): Promise<Finished> =>
    deno(["run", "-A", "kata/main.ts", ...args], {
      cwd: scratch.path,
      env: { INIT_CWD: scratch.path },
    });

  const results: Result[] = [];
  for (const [id, own] of Map.groupBy(parts, (part) => part.id)) {
    const chosen = own.filter(({ kind, heading }) =>
      /slow|right/.test(kind) &&
      (words.length === 0 || words.some((word) => heading.includes(word)))
    );
    const [statement, second] = ["statement", "second"].map((kind) =>
      own.find((part) => part.kind === kind)
    );
    if (statement && chosen.length > 0) {
      const against = saved(second!);
      const imported = await kata("import", saved(statement), "--id", id, "--against", against);
      if (!imported.ok) print(`${id} does not import: ${imported.stderr}`);
    }
    for (const part of chosen) {
      const { stdout, ms } = await kata("judge", id, saved(part), "--json");
      const { verdict = "refused", growth } = JSON.parse(stdout || "{}");
      print(`${part.heading}: ${verdict}${growth ? `, ${growth}` : ""} (${Math.round(ms)} ms)`);
      results.push({ ...part, isImported: statement !== undefined, verdict, ms });
    }
  }
  print("", ...summary(results));
  return 0;
}
