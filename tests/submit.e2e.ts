import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { typeErrors } from "../kata/languages/typescript/checks.ts";
import { LANGUAGES } from "../kata/languages/languages.ts";
import { commitSolution, destinationOf } from "../kata/publish/branch.ts";
import { lostEdit } from "../kata/publish/edits.ts";
import { fetchBranches } from "../kata/publish/remote.ts";
import { Project } from "./support/project.ts";
import { EAGER_FROG, FROG } from "./support/solutions.ts";
import { testWith } from "./support/toolchains.ts";

const ATTEMPT = "practice/hop/solution.ts", BRANCH = "solve/hop/octocat";
const FILE = "problems/hop/submissions/octocat.ts";
const SUBMIT = ["submit", "hop", "--handle", "octocat"];

async function forked() {
  const project = new Project(["hop"]), remote = join(project.outside, "fork.git");
  await project.initGit();
  await project.git("init", "--quiet", "--bare", "--initial-branch=main", remote);
  await project.git("remote", "add", "origin", remote);
  await project.git("push", "--quiet", "origin", "main");
  return project;
}

const PASTE = `import { canCross as solve } from "../lib/frog.ts";
  /** @param {number[]} stones */
  var canCross = function(stones) { return !new ListNode(new Deque().size()).val && solve(stones) };`;

Deno.test("submit commits one module that check-pr accepts, and leaves the learner's work as it was", async () => {
  using project = await forked();
  const base = await project.git("rev-parse", "main");
  project.write("own.txt", "an unpushed commit on main");
  await project.commit();
  await project.git("switch", "--quiet", "--create", "elsewhere");
  await project.git("add", project.write("staged.txt", "staged"));
  project.write("own.txt", "unstaged");
  project.write("practice/lib/frog.ts", `// The real work\n${FROG}export const spare = 1;\n`);
  project.write(ATTEMPT, PASTE);
  const state = () => project.git("status", "--porcelain=v2", "--branch"), before = await state();

  assertStringIncludes(await project.expect(0, [...SUBMIT, "--push"]), "types: waived");
  assertEquals([await state(), project.read(ATTEMPT)], [before, PASTE]);
  assertEquals(await project.git("diff", "--name-status", base, BRANCH), `A\t${FILE}`);
  assertEquals(await project.git("rev-parse", `${BRANCH}^`), base);
  const text = await project.git("show", `origin/${BRANCH}:${FILE}`);
  assertEquals(text.match(/^import .*/gm)!.sort(), [
    'import { Deque } from "@shared/preloaded.ts";',
    'import { ListNode } from "@shared/nodes.ts";',
  ]);
  for (
    const part of ["function canCross(stones)", "@param", "export var canCross ="]
  ) {
    assertStringIncludes(text, part);
  }
  const log = await project.expect(0, ["check-pr", "--author", "octocat", "--head", BRANCH]);
  assertMatch(log, /octocat.ts accepted: .*× the reference's time/);

  // The fork's main moves on, and "Update branch" brings that in. The local main stays behind.
  await project.git("switch", "--quiet", "--discard-changes", "--detach", base);
  project.write("news.txt", "");
  await project.commit();
  await project.git("push", "--quiet", "origin", "HEAD:main");
  await project.git("merge", "--quiet", "--no-edit", BRANCH);
  await project.git("push", "--quiet", "origin", `HEAD:${BRANCH}`);
  assertStringIncludes(await project.expect(0, SUBMIT), "bring that main up to date");
  await project.expect(0, ["check-pr", "--author", "octocat", "--head", BRANCH]);

  await project.git("switch", "--quiet", "--discard-changes", BRANCH);
  assertStringIncludes(await project.expect(2, SUBMIT), "is checked out");
});

/** The git half of `submit --push`, without the slow checks. Returns the outcome, or what stopped it. */
function pushOn(project: Project, source: string, handle: string, language = LANGUAGES[0]) {
  return project.act(async () => {
    await fetchBranches("hop", "origin");
    const to = await destinationOf({ id: "hop", handle, language }, "origin");
    const outcome = await lostEdit(to, source) ?? await commitSolution(to, source);
    if (/^(committed|unchanged)$/.test(outcome)) await project.git("push", "origin", to.branch);
    return outcome;
  }).catch((error) => error.message);
}

Deno.test("each later submission builds on the fork, and merges cleanly", async (t) => {
  using project = await forked();
  const push = (source: string, handle = "octocat") => pushOn(project, source, handle);
  // This clone plays GitHub.
  await project.git("clone", "--quiet", "../fork.git", "../site");
  const identity = ["-c", "user.name=Site", "-c", "user.email=site@example.invalid"];
  const site = async (...commands: string[]) => {
    for (const line of commands) {
      await project.git("-C", "../site", ...identity, ...line.split(" "));
    }
  };
  const [THEIRS, ADVANCE] = [`origin/${BRANCH}`, "commit --allow-empty -m Advance"];
  const ways = {
    squash: [`merge --squash ${THEIRS}`, "commit -m Squashed"],
    merge: [`merge --no-ff -m Merged ${THEIRS}`],
    rebase: [`switch --detach ${THEIRS}`, "rebase main", "switch -C main"],
  };
  let round = 0;
  for (const [way, commands] of Object.entries(ways)) {
    await t.step(way, async () => {
      for (const keepsBranch of [true, false]) {
        // The second round of each meets what the first left on main.
        assertEquals(await push(`${++round}\n`), "committed");
        await site("fetch", ADVANCE, ...commands, "push origin main");
        assertEquals(project.read(`../site/${FILE}`), `${round}\n`);
        if (!keepsBranch) await site(`push origin :${BRANCH}`);
        if (way === "merge") await project.git("pull", "--quiet", "--ff-only", "origin", "main");
      }
    });
  }
  await t.step("nothing is left of a branch that was merged and deleted", async () => {
    assertEquals([await push(`${round}\n`, "OctoCat"), await push("new\n")], [
      "merged",
      "committed",
    ]);
    assertEquals(await project.git("rev-list", "--count", `origin/main..${BRANCH}`), "1");
    assertEquals(await push("new\n", "OctoCat"), "unchanged");
  });
  await t.step("the commits of others stay, on the fork and here", async () => {
    project.write("../site/theirs.txt", "");
    await site("fetch", "add theirs.txt", ADVANCE, `switch --detach ${THEIRS}`);
    await site("merge -m Update main", `push origin HEAD:${BRANCH}`);
    await project.git("switch", "--quiet", BRANCH);
    project.write("mine.txt", "");
    await project.commit("By hand");
    await project.git("switch", "--quiet", "main");
    assertEquals(await push("last\n"), "committed");
    assertMatch(await project.git("log", "--format=%s", THEIRS), /(?=[^]*By hand)(?=[^]*Update)/);
    assertMatch(await project.git("ls-tree", "--name-only", THEIRS), /mine.txt[^]*theirs.txt/);
  });
  await t.step("a reviewer's edit is shown until the attempt has it, however it came", async () => {
    const edits = [
      ["commit -am Tidy", `push origin HEAD:${BRANCH}`],
      ["commit -a --amend --no-edit", `push --force origin HEAD:${BRANCH}`],
      [
        "commit -am Tidy",
        "branch -f edited",
        "switch main",
        "merge --squash -X theirs edited",
        "commit -m Squashed",
        `push origin main :${BRANCH}`,
      ],
    ];
    for (const [i, commands] of edits.entries()) {
      assertEquals(await push(`first\n\n\n${i}\n`), "committed");
      await site("fetch", `switch --detach ${THEIRS}`);
      project.edit(`../site/${FILE}`, "first", "tidied");
      await site(...commands);
      assertMatch(await push("first\n\n\nnext\n"), /^@@.*\n-first\n\+tidied/);
      assertEquals(await push("tidied\n\n\nnext\n"), "committed");
    }
  });
  await t.step("a second language joins the branch, and undoes no edit of the first", async () => {
    const python = (source: string) => pushOn(project, source, "octocat", LANGUAGES[1]);
    const merged = () =>
      [FILE, FILE.replace(/ts$/, "py")].map((file) => project.read(`../site/${file}`));
    assertEquals(await python("one\n"), "committed");
    await site("fetch", "switch main", `merge --squash ${THEIRS}`);
    project.edit(`../site/${FILE}`, "tidied", "polished");
    await site("commit -a --no-edit", `push origin main :${BRANCH}`);
    assertEquals(await python("two\n"), "committed");
    await site("fetch", `merge --no-ff -m Merged ${THEIRS}`, "push origin main");
    assertEquals(merged(), ["polished\n\n\nnext\n", "two\n"]);
    assertMatch(await push("tidied\n\n\nlast\n"), /^@@.*\n-tidied\n\+polished/);
  });
  await t.step("commit.gpgSign is heeded", async () => {
    await project.git("config", "commit.gpgSign", "true");
    await project.git("config", "gpg.program", project.path("no-such-program"));
    assertStringIncludes(await push("polished\n\n\nsigned\n"), "failed to sign");
  });
});

Deno.test("submit refuses a bad handle or attempt, and no git, repository or identity", async () => {
  using project = new Project(["hop"]);
  project.write(ATTEMPT, FROG);
  assertStringIncludes(await project.expect(2, SUBMIT.with(3, "../a")), "cannot be a handle");
  assertStringIncludes(await project.expect(2, ["submit", "hop"]), "--handle");
  assertStringIncludes(
    await project.expect(2, SUBMIT, { env: { PATH: project.outside } }),
    "needs git",
  );
  await project.git("init", "--quiet", project.outside);
  assertStringIncludes(await project.expect(2, SUBMIT), "not a git repository");
  await project.initGit();
  for (
    const [source, complaint] of [
      [`import "../../shared/grid.ts";\n${FROG}`, "✗ imports and syntax"],
      [`${FROG}const unused = 1;`, "no-unused-vars"],
      [EAGER_FROG, "wrong-answer"],
    ]
  ) {
    project.write(ATTEMPT, source);
    assertStringIncludes(await project.expect(1, SUBMIT), complaint);
  }
  const mistyped = project.path(project.write("a.ts", 'export const n: number = "";'));
  assertStringIncludes(await project.act(() => typeErrors(mistyped)), "TS2322");
  assertEquals(await project.git("branch", "--list", "solve/*"), "");
  project.write(ATTEMPT, FROG);
  await project.git("config", "--unset", "user.email");
  assertStringIncludes(await project.expect(2, SUBMIT), "no identity");
});

const TYPED_HELPER = `import { Queue } from "@shared/queue.ts";

export interface Leap {
  speed: number;
}

/** The speeds that may follow one. */
export class Speeds extends Queue<number> {
  constructor(readonly last: Leap) {
    super();
  }
}
`;

Deno.test("a submission keeps its helper's types and comments, and is type-checked", async () => {
  using project = await forked();
  project.write("practice/lib/speeds.ts", TYPED_HELPER);
  project.write(
    ATTEMPT,
    `import { Queue } from "@shared/queue.ts";\nimport { type Leap, Speeds } from "../lib/speeds.ts";
${FROG}export const first: Leap = { speed: 1 }, all: Queue<number> = new Speeds(first);\n`,
  );
  assertStringIncludes(await project.expect(0, SUBMIT), "✓ types");
  const text = await project.git("show", `${BRANCH}:${FILE}`);
  assertStringIncludes(text, TYPED_HELPER.slice(TYPED_HELPER.indexOf("export")));
  assertEquals(text.match(/^import .*|@ts-nocheck/gm), [
    'import { Queue } from "@shared/queue.ts";',
  ]);
});

const LARGEST = {
  "solution.py":
    "from pick import pick  # As short as max(all).\n\nclass Solution:\n    def largest(self, all): return pick(all)\n",
  "../lib/pick.py":
    "from __future__ import annotations\ndef pick(all: list[int]) -> int:\n    return max(all)  # The helper\n",
  "solution.cpp":
    '#include "pick.hpp"\nstruct Solution { int largest(vector<int>& all) { return pick(all); } };',
  "pick.hpp":
    "#pragma once\nint pick(vector<int>& all) { return ranges::max(all); } // The helper\n",
  "solution.java":
    "```java\r\nclass Solution { int largest(int[] all) { return Arrays.stream(all).max().getAsInt(); } }\r\n```",
};

testWith(
  ["python", "cpp", "java"],
  "one person sends several languages in one request",
  async () => {
    using project = new Project(["max-of"]);
    await project.initGit();
    for (const [name, text] of Object.entries(LARGEST)) {
      project.write(
        `practice/max-of/${name}`,
        text,
      );
    }
    const branch = "solve/max-of/octocat", endings = ["cpp", "java", "py"];
    const submit = (lang: string) => ["submit", "max-of", "--handle", "octocat", "--lang", lang];
    const texts = [];
    for (const ending of endings) {
      await project.expect(0, submit(ending));
      texts.push(
        await project.git("show", `${branch}:problems/max-of/submissions/octocat.${ending}`),
      );
    }
    assertEquals(texts.map((text) => text.match(/The helper|pick import|include|```|\r/g)), [
      ["The helper"],
      null,
      ["The helper"],
    ]);
    const log = await project.expect(0, ["check-pr", "--author", "octocat", "--head", branch]);
    assertEquals(log.match(/(?<=octocat\.)\w+(?= accepted)/g), endings);
    assertEquals((await project.json(["board"])).people[0].open, ["max-of"]);

    project.edit("practice/max-of/solution.py", /.*/, "import pick as helper\npick = helper.pick");
    assertMatch(await project.expect(1, submit("py")), /from pick import a, b/);

    await project.git("merge", "--quiet", branch);
    assertEquals((await project.json(["board"])).people[0], {
      handle: "octocat",
      merged: ["max-of"],
      open: [],
      draft: [],
    });
    const { solutions } = await project.json(["solutions", "max-of", "octocat"]);
    assertEquals(solutions.filter(({ ms }: { ms: number }) => ms > 0).length, 3);
  },
);
