import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { review } from "./rules.ts";
import { isHandle } from "../catalogue/handle.ts";
import { pullRequestAddress } from "./remote.ts";

const FOLDER = "problems/hop/submissions", BRANCH = "solve/hop/octocat";
const MINE = `${FOLDER}/octocat.ts`, THEIRS = `${FOLDER}/hubot.ts`;

const changed = (path: string, mode = "100644") => ({ path, mode, blob: "" });

Deno.test("only the author's own plain file may change", () => {
  for (
    const [reason, ...changes] of [
      ["not the author's own submission file", changed(THEIRS)],
      ["not the author's own submission file", changed(`${FOLDER}/octocat/a_test.ts`)],
      ["<handle>.ts, .py, .cpp or .java", changed(`${FOLDER}/octocat.rs`)],
      ["not the author's own submission file", changed(`${FOLDER}/hubot.py`)],
      ["this deletes it", changed(THEIRS, "000000")],
      ["not a submission", changed(MINE), changed("problems/hop/cases/sample-1.out")],
      ["not a plain file", changed(MINE, "120000")],
      ["not a plain file", changed(MINE, "100755")],
    ] as const
  ) assertStringIncludes(review(changes, "OctoCat").objections[0].reason, reason);
  for (const author of ["old-", "a--b", "mona_acme"]) {
    assertEquals(review([changed(`${FOLDER}/${author}.ts`)], author).solutions.length, 1);
  }
  const several = [".ts", ".py", ".cpp", ".java"].map((end) => changed(`${FOLDER}/a${end}`));
  assertEquals(review(several, "a").solutions.length, 4);
});

Deno.test("a change affects the submissions whose verdicts can depend on it", () => {
  const affected = (path: string) => review([changed(path)], "a").affected;
  assertEquals(
    ["shared/more.ts", "problems/other/generate.ts", "problems/hop/README.md"].map(affected),
    ["all", ["other"], []],
  );
  const withRemoval = [changed("problems/hop/problem.ts"), changed(THEIRS, "000000")];
  assertEquals(review(withRemoval, "a").objections, []);
});

Deno.test("a handle is any real GitHub name that can be a file's", () => {
  assertEquals(
    ["a", "a-", "a--b", "mona_acme", "9".repeat(39)].filter((name) => !isHandle(name)),
    [],
  );
  assertEquals(
    ["", "-a", "../a", "a.b", "a b", "a\n", "é", "a".repeat(40), "NUL"].filter(isHandle),
    [],
  );
});

Deno.test("only a GitHub remote gets an address, and never with its password", () => {
  const address = `https://github.com/octocat/katas/compare/${BRANCH}?expand=1`;
  for (
    const url of [
      "git@github.com:octocat/katas.git",
      "https://me:secret@github.com/octocat/katas/",
      "ssh://git@github.com:22/octocat/katas",
    ]
  ) assertEquals(pullRequestAddress(url, BRANCH), address);
  assert(
    ["/srv/github.com/a/b", "https://notgithub.com/a/b"].every((url) =>
      !pullRequestAddress(url, BRANCH)
    ),
  );
});
