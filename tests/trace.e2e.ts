import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { toFileUrl } from "@std/path";
import { openBrowser } from "./support/browser.ts";
import { Project } from "./support/project.ts";
import { testWith } from "./support/toolchains.ts";

const MARKUP = "</script><img src=x onerror=alert(1)><!--";

function traceIn(project: Project, file: string) {
  return JSON.parse(project.read(file).match(/type="application\/json">(.*?)<\/script>/)![1]);
}

const lastStep = (project: Project) => traceIn(project, ".traces/hop.html").steps.at(-1);

testWith(
  "browser",
  "a failing report leads to a page that steps through the counterexample",
  async () => {
    using project = new Project(["hop"]);
    await project.expect(0, ["start", "hop"]);
    project.write(
      "practice/hop/solution.ts",
      `export function canCross(stones: number[]): boolean {
  const words = ["${MARKUP}"];
  const gap = (i: number): number => i === 0 ? 0 : stones[i] - stones[i - 1] + gap(0) + gap(0);
  gap(1);
  const wide = [Array(60).fill(0)];
  wide[0][59] = 1;
  return words.length > 0;
}`,
    );
    const [, command] = (await project.expect(1, ["judge", "hop"])).match(/kata (trace .*)/)!;
    assertEquals(
      (await project.kata(command.split(" "))).stdout.trim().replace("\\", "/"),
      ".traces/hop.html",
    );
    const named = project.read(".traces/hop.html");
    await project.expect(0, ["trace", "hop"]);
    assertEquals(project.read(".traces/hop.html"), named);

    await using browser = await openBrowser();
    const { page } = browser,
      texts = (selector: string) => page.locator(selector).allTextContents();
    const count = () => page.textContent(".count");
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto(toFileUrl(project.path(".traces/hop.html")).href);
    assertEquals([await count(), await page.isVisible("#ending")], ["1 / 14", false]);
    await press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
    assertMatch((await texts("#source .current"))[0], /const gap/);
    assertEquals(await texts(".values .changed"), ["words"]);
    assert((await texts(".tile")).some((text) => text.startsWith('"</script><img')));

    await page.click(".tree .repeated.later");
    assertEquals([await count(), (await texts(".callers li")).length], ["8 / 14", 3]);
    const scrolled = () => page.$eval("[data-scrolls=wide]", (part) => part.scrollLeft);
    await page.click("[data-line='6']");
    const atWrite = await scrolled();
    await press("ArrowRight");
    assertEquals([atWrite > 1000, await scrolled()], [true, atWrite]);
    await press("End");
    assertEquals(await texts("#ending pre"), ["false", "true"]);
    assert(await page.evaluate("document.documentElement.scrollWidth <= 360"));
    await press("Home", " ");
    await page.waitForSelector(".count:not(:text-is('1 / 14'))");
    await press(" ");
    assert((await texts("button")).includes("Play"));

    const backgrounds = new Set();
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      backgrounds.add(await page.evaluate("getComputedStyle(document.body).backgroundColor"));
    }
    assertEquals([backgrounds.size, await texts("img"), browser.errors], [2, [], []]);
  },
);

Deno.test("a trace takes a piped input, shows shared containers, and ends on the line that threw", async () => {
  using project = new Project(["hop"]);
  project.write(
    "a.js",
    `\ufeffimport { Grid } from "@shared/grid.ts";\r
import { Heap } from "@shared/heap.ts";\r
import { Queue } from "@shared/queue.ts";\r
const fail = (x) => x.y.z;\r
export function canCross(stones) {\r
  const all = [new Queue(stones), new Heap((a, b) => b - a, stones), Grid.from([stones])];\r
  fail(all);\r
}`,
  );
  await project.expect(0, ["trace", "hop", "--file", "a.js", "--out", "a.html"], {
    input: "[0,9]",
  });
  const { steps } = traceIn(project, "a.html");
  assertEquals([steps.at(-1).event, steps.at(-1).line], ["throw", 4]);
  const held = Object.values<{ kind: string; items: string[] }>(steps[2].changes).slice(-3);
  assertEquals(held.map(({ kind, items }) => `${kind} ${items}`), [
    "queue 0,9",
    "heap 9,0",
    "grid 0,9",
  ]);

  const refusal = (...args: string[]) => project.expect(2, ["trace", "hop", "--file", ...args]);
  assertStringIncludes(await refusal("a.js", "--out", "a.js"), "is left alone");
  assertStringIncludes(await refusal(project.write("b.ts", "\nfunction (")), "b.ts:2");
  assertStringIncludes(await refusal(project.write("c.java", "")), "Java cannot be traced");
});

testWith("python", "Python is traced to its answer, to a throw, or to the limit", async () => {
  using project = new Project(["hop"]);
  const trace = (body: string) => {
    project.write("a.py", `class Solution:\n  def canCross(self, stones):\n    ${body}\n`);
    return project.expect(0, ["trace", "hop", "--file", "a.py", "--case", "sample-1"]);
  };
  await trace("q = deque(x for x in stones[:2]); i = 1\n    return q[i] == 1");
  const { steps, subscripts } = traceIn(project, ".traces/hop.html");
  assertEquals(steps.map(({ event }: { event: string }) => event), [
    "call",
    "line",
    "line",
    "return",
  ]);
  assertEquals(Object.values(steps[2].changes).at(-1), {
    kind: "queue",
    type: "deque",
    size: 2,
    items: ["0", "1"],
  });
  assertEquals([
    steps[3].value,
    subscripts.find(({ name }: { name: string }) => name === "q").indices,
  ], ["True", ["i"]]);

  await trace("def f():\n      return stones[99]\n    f()");
  assertEquals([lastStep(project).line, lastStep(project).value], [
    4,
    "IndexError: list index out of range",
  ]);
  assertStringIncludes(
    await trace("for i in range(9999):\n      pass\n    return True"),
    "cut at 5,000 steps",
  );
  assertStringIncludes(project.read(".traces/hop.html"), "cut at 5,000 steps");
  project.write("a.py", "import sys\nprint(len(sys.stdin.read()) > 0)\n");
  assertStringIncludes(
    await project.expect(2, ["trace", "hop", "--file", "a.py"]),
    "is a whole program",
  );
});
