import { assert, assertEquals, assertRejects } from "@std/assert";
import * as fc from "fast-check";
import { BLANK } from "../record.ts";
import { mergeTrees } from "./merge.ts";
import type { Store } from "./sides.ts";

/** A file's content is its own name. */
const store: Store = {
  read: (text) => Promise.resolve(text),
  write: (text) => Promise.resolve(text),
  isLaid: (_, text) => Promise.resolve(text === "starter"),
  isTaken: (id) => id === "today-2",
};

type Files = Record<string, string>;

async function merged(...sides: [base: Files, ours: Files, theirs: Files]) {
  const [base, ours, theirs] = sides.map((files) => new Map(Object.entries(files)));
  const { tree } = await mergeTrees(base, ours, theirs, store);
  return Object.fromEntries([...tree].filter(([path]) => !/\d\.json$|\.attempt$/.test(path)));
}

Deno.test("changes to different files merge, and a bare starter gives way to work", async () => {
  assertEquals(
    await merged(
      { "a/solution.ts": "0", "a/my_test.ts": "0", "lib/old.ts": "0" },
      { "a/solution.ts": "1", "a/my_test.ts": "0", "b/solution.ts": "starter" },
      { "a/solution.ts": "0", "a/my_test.ts": "2", "b/solution.ts": "2", "lib/old.ts": "0" },
    ),
    { "a/solution.ts": "1", "a/my_test.ts": "2", "b/solution.ts": "2" },
  );
});

Deno.test("where both changed an attempt, theirs goes whole into the history", async () => {
  assertEquals(
    await merged(
      { "a/solution.ts": "0" },
      { "a/solution.ts": "1", "a/history/001.ts": "old 2" },
      { "a/solution.ts": "2", "a/more/heap.ts": "heap", "a/history/001.ts": "old 1" },
    ),
    {
      "a/solution.ts": "1",
      "a/history/001.ts": "old 1",
      "a/history/002.ts": "2",
      "a/history/002/more/heap.ts": "heap",
      "a/history/003.ts": "old 2",
    },
  );
});

Deno.test("an attempt that was reset elsewhere is archived again with its additions", async () => {
  // The second pair is how a release with no attempt ids left them.
  for (const [old, fresh] of [[{ "a/.attempt": "x" }, { "a/.attempt": "y" }], [{}, {}]]) {
    const base = { ...old, "a/solution.py": "0", "a/my_test.py": "test" };
    const late = { ...base, "a/my_test.py": "edited", "a/heap.py": "heap" };
    const reset = {
      ...fresh,
      "a/solution.py": "starter",
      "a/my_test.py": "test",
      "a/history/001.py": "0",
      "a/history/001.json": JSON.stringify({ attempt: old["a/.attempt"] }),
      "a/history/001/my_test.py": "test",
    };
    for (const [ours, theirs] of [[late, reset], [reset, late]]) {
      assertEquals(await merged(base, ours, theirs), {
        "a/solution.py": "starter",
        "a/my_test.py": "test",
        "a/history/001.py": "0",
        "a/history/001/my_test.py": "test",
        "a/history/002.py": "0",
        "a/history/002/my_test.py": "edited",
        "a/history/002/heap.py": "heap",
      });
    }
  }
});

Deno.test("attempts in two languages merge, and so do their logs", async () => {
  const base = { "a/.attempt": "x", "a/solution.ts": "0", "a/history/log.jsonl": "\n1" };
  assertEquals(
    await merged(
      base,
      { ...base, "a/solution.ts": "1", "a/history/log.jsonl": "\n1\n3" },
      { ...base, "a/solution.cpp": "2", "a/history/log.jsonl": "\n1\n2" },
    ),
    { "a/solution.ts": "1", "a/solution.cpp": "2", "a/history/log.jsonl": "\n1\n2\n3" },
  );
});

Deno.test("two problems under one id get a folder each, and the record follows", async () => {
  const side = (name: string, id: string, sample: number) => ({
    [`${id}/README.md`]: `# ${name}`,
    [`${id}/problem.ts`]: `define({ id: "${id}", entry: "${name}" })`,
    [`${id}/cases/sample-${sample}.in`]: name,
    [`${id}/solution.ts`]: name,
  });
  const progress = (hints: number) => ({
    "progress.json": JSON.stringify({ version: 1, problems: { today: { ...BLANK, hints } } }),
  });
  const { "progress.json": text, ...files } = await merged(
    {},
    { ...side("coins", "today", 1), ...progress(1) },
    { ...side("stairs", "today", 2), ...progress(2) },
  );
  assertEquals(files, { ...side("coins", "today-3", 1), ...side("stairs", "today", 2) });
  const { problems } = JSON.parse(text);
  assertEquals([problems["today-3"].hints, problems.today.hints], [1, 2]);
});

Deno.test("an imported problem that one side deleted stays whole if the other worked on it", async () => {
  const base = { "p/README.md": "# P", "p/problem.ts": "p", "p/solution.ts": "0" };
  const worked = { ...base, "p/solution.ts": "1" };
  assertEquals(await merged(base, {}, worked), worked);
  assertEquals(await merged(base, base, {}), {});
});

Deno.test("a counterexample moves with its answer, and a library file is kept twice", async () => {
  const stem = "a/counterexamples/counterexample-";
  const side = (n: string) => ({ [`${stem}1.in`]: n, [`${stem}1.out`]: "true", "lib/heap.ts": n });
  assertEquals(await merged({}, side("1"), side("2")), {
    ...side("2"),
    "lib/heap.ts": "1",
    [`${stem}2.in`]: "1",
    [`${stem}2.out`]: "true",
    "lib/heap.other-1.ts": "2",
  });
});

Deno.test("a file against a folder, or newer progress, is refused", async () => {
  await assertRejects(() => merged({}, { "lib/x": "1" }, { "lib/x/y.ts": "2" }), Error, "lib/x");
  const progress = (version: number) => ({ "progress.json": JSON.stringify({ version }) });
  await assertRejects(() => merged({}, progress(1), progress(2)), Error, "newer version");
});

Deno.test("nothing that either side wrote is lost", async () => {
  const paths =
    "a/solution.ts a/x.py a/history/001.ts a/history/001/x.py a/history/002.ts lib/x.ts";
  const side = (name: string) =>
    fc.array(fc.constantFrom("base", name, "gone"), { minLength: 6, maxLength: 6 }).map((states) =>
      Object.fromEntries(
        paths.split(" ").flatMap((path, i) =>
          states[i] === "gone" ? [] : [[path, `${states[i]} ${path}`]]
        ),
      )
    );
  const property = fc.asyncProperty(
    side("base"),
    side("ours"),
    side("theirs"),
    async (base, ours, theirs) => {
      const kept = Object.values(await merged(base, ours, theirs));
      for (
        const text of [ours, theirs].flatMap(Object.values).filter((text) =>
          !text.startsWith("base")
        )
      ) {
        assert(kept.includes(text), text);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
