/** Random work, kills, full disks and syncs on three clones, with real git. `SYNC_SEEDS=50` tries more. */
import { assert, assertEquals } from "@std/assert";
import { join, relative } from "@std/path";
import * as fc from "fast-check";
import { loadProblem } from "../kata/catalogue/problems.ts";
import { loadLanguage } from "../kata/languages/languages.ts";
import { finishBackups, recoverFromSync } from "../kata/practice/repository.ts";
import { changeAttempt, startKata } from "../kata/practice/rounds.ts";
import { sync } from "../kata/practice/sync/sync.ts";
import { filesUnder } from "../kata/system/files.ts";
import { Project, WINDOWS } from "./support/project.ts";

const CLONES = ["one", "two", "three"];
const FILES = ["solution.ts", "my_test.ts", "helper.ts", "solution.py"];

/** Makes a solution longer than the full disk takes, and shows whether it is whole. */
const TAIL = `${"// é\n".repeat(3000)}// The end.\n`;

/**
 * Kills the sync at a git command, and leaves what a power cut there would. For a full disk, it
 * refuses every write past a file's first 8 KiB.
 */
const killingGit = (git: string) =>
  `#!/bin/sh
[ "$KILL_AT" != full ] || { trap '' XFSZ; ulimit -f 16; exec ${git} "$@"; }
case " $* " in *" $KILL_AT "*) ;; *) exec ${git} "$@" ;; esac
for last; do :; done
if [ "$KILL_AT" = merge ]; then
  ${git} diff --name-only --diff-filter=d HEAD "$last" | awk 'NR % 2' |
    while read -r file; do ${git} checkout --quiet "$last" -- "$file"; done
fi
touch -t 202001010000 .git/HEAD.lock .git/index.lock
[ "$KILL_AT" != push ] || touch -t 202001010000 "$REMOTE/refs/heads/master.lock"
kill -9 $PPID
`;

class Clones {
  readonly remote;
  /** The marks of the versions that nobody has saved over. */
  readonly saved = new Set<string>();
  #present = CLONES[0];
  #count = 0;

  constructor(readonly project: Project) {
    this.remote = join(project.outside, "remote.git");
  }

  /** The clones take turns in one project. */
  async use(clone: string) {
    const { project } = this;
    await finishBackups();
    if (project.has("practice")) {
      Deno.renameSync(project.path("practice"), project.path(this.#present));
    }
    if (project.has(clone)) Deno.renameSync(project.path(clone), project.path("practice"));
    this.#present = clone;
    await recoverFromSync();
  }

  files(): Record<string, string> {
    const root = this.project.path("practice");
    const paths = filesUnder(root).map((file) => relative(root, file));
    return Object.fromEntries(
      paths.filter((path) => !/^\.git\/|\.lock$/.test(path))
        .map((path) => [path, this.project.read(`practice/${path}`)]),
    );
  }

  async #start(id: string) {
    const problem = { ...await loadProblem("hop"), id };
    const language = await loadLanguage();
    startKata(problem, language);
    return { problem, language };
  }

  async edit(id: string, name: string) {
    if (!this.project.has(`practice/${id}`)) id = "hop";
    await this.#start(id);
    const files = this.files(), texts = FILES.map((file) => files[`${id}/${file}`] ?? "");
    const attempt = texts.join().match(/attempt<(.*?)>/)?.[1] ?? files[`${id}/.attempt`].trim();
    const problem = files[`${id}/README.md`]?.match(/problem<.*?>/)?.[0] ?? "";
    const version = `version<${this.#count++}>`;
    this.saved.delete(files[`${id}/${name}`]?.match(/version<.*?>/)?.[0] ?? "");
    this.saved.add(version);
    this.project.write(
      `practice/${id}/${name}`,
      `// ${version} attempt<${attempt}> ${problem}\n${TAIL}`,
    );
  }

  async reset(id: string) {
    const { problem, language } = await this.#start(
      this.project.has(`practice/${id}`) ? id : "hop",
    );
    await changeAttempt(problem, { language });
  }

  import() {
    if (this.project.has("practice/today")) return;
    const mark = `problem<${this.#count++}>`;
    const source = this.project.read("problems/hop/problem.ts").replace('"hop"', '"today"');
    this.project.write("practice/today/problem.ts", `${source}// ${mark}\n`);
    this.project.write("practice/today/README.md", `# ${mark}\n`);
    this.project.write(`practice/today/cases/sample-${this.#count}.in`, `${mark}\n`);
    this.saved.add(mark);
  }

  async sync() {
    await sync(`file://${this.remote}`);
  }

  async kill(at: string) {
    const PATH = `${this.project.path("bin")}:${Deno.env.get("PATH")}`;
    const env = { PATH, KILL_AT: at, REMOTE: this.remote };
    const { code, all } = await this.project.kata(["sync", this.remote], { env });
    assert(code === 0 || code === (at === "full" ? 2 : 137), all);
  }
}

const id = fc.constantFrom("hop", "today");
const action = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.tuple(fc.constant("edit"), id, fc.constantFrom(...FILES)),
  },
  { weight: 3, arbitrary: fc.tuple(fc.constant("reset"), id) },
  { weight: 2, arbitrary: fc.tuple(fc.constant("import")) },
  { weight: 4, arbitrary: fc.tuple(fc.constant("sync")) },
  {
    weight: 4,
    arbitrary: fc.tuple(
      fc.constant("kill"),
      fc.constantFrom("merge", "merge", "commit", "push", "full", "full", "full"),
    ),
  },
);
const step = fc.tuple(fc.constantFrom(...CLONES), action);

/** The different marks of one kind in each group of files. */
function marks(files: Record<string, string>, kind: string, group: RegExp) {
  const groups = Map.groupBy(Object.keys(files), (path) => path.match(group)?.[0]);
  return [...groups].map(([name, paths]) => {
    const text = paths.map((path) => files[path]).join();
    return [name, new Set(text.match(new RegExp(`${kind}<.*?>`, "g")))] as const;
  });
}

for (let seed = 1; seed <= Number(Deno.env.get("SYNC_SEEDS") ?? 2); seed++) {
  Deno.test(`three clones lose nothing, mix nothing and end alike (seed ${seed})`, {
    ignore: WINDOWS,
  }, async () => {
    using project = new Project(["hop"]);
    const clones = new Clones(project);
    await project.git("init", "--quiet", "--bare", "--initial-branch=master", clones.remote);
    const git = (await project.run("sh", ["-c", "command -v git"])).stdout.trim();
    Deno.chmodSync(project.path(project.write("bin/git", killingGit(git))), 0o755);

    const ends: Record<string, string>[] = [];
    await project.act(async () => {
      for (const [clone, [name, ...args]] of await fc.sample(step, { seed, numRuns: 50 })) {
        await clones.use(clone);
        await Reflect.apply(clones[name], clones, args);
      }
      for (const clone of [...CLONES, ...CLONES]) {
        await clones.use(clone);
        await clones.sync();
        ends.push(clones.files());
      }
    });

    const files = ends[3], everything = Object.values(files).join();
    assertEquals(ends.slice(4), [files, files]);
    assertEquals([...clones.saved].filter((mark) => !everything.includes(mark)), []);
    const isCut = (path: string) => /version</.test(files[path]) && !files[path].endsWith(TAIL);
    assertEquals(Object.keys(files).filter(isCut), []);
    const attempts = marks(files, "attempt", /^[^/]+(\/history\/\d+)?/);
    const problems = marks(files, "problem", /^[^/]+/);
    assertEquals([...attempts, ...problems].filter(([, found]) => found.size > 1), []);
    await project.git("clone", "--quiet", clones.remote, "../plain");
    assert(project.has("../plain/progress.json"));
  });
}
