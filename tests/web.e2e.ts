/** The workbench in Chromium, against the real server. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { listKatas } from "../kata/actions/list.ts";
import { openBrowser, type Page } from "./support/browser.ts";
import { Project, until } from "./support/project.ts";
import { testWith } from "./support/toolchains.ts";
import { workbenchOf } from "./support/workbench.ts";

const FILE = "practice/hop/solution.ts", MARKUP = "<img src=x onerror=alert(1)>";
const STATEMENT = `Widest ${MARKUP}\n\nFind the widest gap. ${MARKUP}\n\nExample 1:\n
Input: marks = [1,4,6]\nOutput: 3\n\nConstraints:\n\n2 <= marks.length <= 9\n0 <= marks[i] <= 9`;

const solution = (body: string) =>
  `export function canCross(stones: number[]): boolean {\n${body}\n}\n`;
const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const sees = (page: Page, selector: string, hasText: string | RegExp) =>
  page.locator(`${selector}:visible`, { hasText }).first().waitFor();

async function type(page: Page, text: string, keys = ["Control+a", "Backspace"]) {
  await page.click(".cm-content:visible");
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.insertText(text);
}

testWith("browser", "the workbench", async (t) => {
  using project = new Project(["hop"]);
  await project.initGit();
  const open = () =>
    workbenchOf(project.spawn(Deno.execPath(), project.kataArgs(["open", "--no-browser"])));
  const holds = (file: string, text: string) =>
    until(() => project.has(file) && project.read(file).includes(text), () => `${text} in ${file}`);
  await using first = await open();
  await using browser = await openBrowser();
  const { page } = browser, idle = () => page.waitForSelector(".running", { state: "hidden" });
  page.on("dialog", (dialog) => dialog.accept());

  await t.step("a mock has a clock and no hints, and ends in a debrief", async () => {
    await page.goto(first.address);
    assertEquals(page.url(), `${first.origin}/`);
    await click(page, "Begin");
    await sees(page, "[role=timer]", /4[45]:\d\d left/);
    assertEquals(await page.locator(".guide nav button").allTextContents(), ["Statement"]);
    await click(page, "End the interview");
    await sees(page, ".guide", /The starter is untouched[^]*Model solution/);
    await click(page, "Attempts");
    await click(page, "Archive it and redo");
    await page.waitForSelector("text=Debrief", { state: "detached" });
  });

  await t.step("a screen that does not load says why", async () => {
    await page.goto(`${first.origin}/kata/hoop`);
    await sees(page, ".empty", /This did not load.*Did you mean hop/);
  });

  await t.step("the keyboard finds a kata, and Back returns to the search", async () => {
    await page.click(".brand");
    await page.waitForSelector(".calendar .on");
    await page.keyboard.type("/hop\n");
    await sees(page, ".picture", "stones");
    await page.goBack();
    assertEquals(await page.inputValue("[type=search]"), "hop");
    await page.goForward();
  });

  await t.step("an error marks its line, and prints stay text", async () => {
    await type(page, solution(`console.log("${MARKUP}");\nthrow new Error("${MARKUP}");`));
    await page.keyboard.press("Control+'");
    await sees(page, ".error-line", "throw new Error");
    await sees(page, ".results", `Prints${MARKUP}`);
  });

  await t.step("an endless run can be stopped, and saving goes on meanwhile", async () => {
    await type(page, solution("for (;;);"));
    await page.keyboard.press("Control+Enter");
    await holds(FILE, "for (;;)");
    await type(page, "// meanwhile", ["Control+End"]);
    await page.keyboard.press("Control+.");
    await sees(page, ".results .notice", "Stopped");
    await holds(FILE, "meanwhile");
  });

  await t.step(
    "a failure outlives a reload, is stepped through, and becomes a red test",
    async () => {
      await type(page, solution("const last = stones.length - 1;\nreturn stones[last] > 0;"));
      await page.keyboard.press("Control+Enter");
      await sees(page, ".results .fields", /ExpectedfalseActualtrue/);
      await idle();
      await page.reload();
      await click(page, "Step through it");
      await sees(page, ".step-line", "function canCross");
      for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
      await sees(page, ".step-line", "return stones");
      assertEquals(await page.locator(".player .read").count(), 1);
      await click(page, "Add as a test");
      await sees(page, ".results h2", "1 failed, 1 passed");
      assertStringIncludes(project.read("practice/hop/my_test.ts"), "counterexample");
      await click(page, "Grade them");
      await sees(page, ".results h2", /Your tests catch \d of/);
    },
  );

  await t.step("a save from outside shows, and a hint and a pass are recorded", async () => {
    await click(page, "solution.ts");
    project.write(FILE, project.read("problems/hop/solution.ts"));
    await sees(page, ".cm-line", "arrivals");
    await holds(`${FILE}.conflict-1`, "stones[last]"); // What was typed here is not lost.
    await click(page, "Hints");
    await click(page, "Show hint 1");
    await sees(page, ".guide h2", "Hint 1");
    await click(page, "Judge");
    await sees(page, ".results", /Accepted[^]*Due again/);
    await sees(page, ".files nav button:has(.good)", "my_test.ts");
    const { state, hints } = (await project.act(() => listKatas())).katas[0];
    assertEquals([state, hints], ["passed", 1]);
  });

  await t.step("the pull request's branch is prepared", async () => {
    await page.click("text=Share");
    await page.fill("[name=handle]", "ana");
    await click(page, "Check and commit");
    await sees(page, ".guide", /Committed[^]*git push/);
    assertMatch(await project.git("branch"), /hop/);
  });

  await t.step(
    "text typed while the server is down survives its tab, and a conflict loses nothing",
    async () => {
      const other = await browser.context.newPage();
      await other.goto(page.url());
      await other.waitForSelector(".cm-line");
      await first.stop();
      await type(other, "// typed offline", ["Control+End"]);
      await sees(other, ".saved", "Not saved");
      await other.close();
      project.write(FILE, "// from an editor\n");
      await using second = await open();
      await page.goto(second.address);
      await page.click(".kata-link");
      await sees(page, ".files .notice", /changed elsewhere.*conflict-2/);
      await sees(page, ".cm-line", "from an editor");
      assertEquals(project.read(FILE), "// from an editor\n");
      assertStringIncludes(project.read(`${FILE}.conflict-2`), "typed offline");
      await click(page, "Go on with mine");
      await holds(FILE, "typed offline");
      assertEquals(project.read(`${FILE}.conflict-3`), "// from an editor\n");

      project.edit("practice/progress.json", /"dueAt": "\d+/g, '"dueAt": "2000');
      const python = project.write("practice/hop/solution.py", "# Another answer\n");
      await page.reload();
      await click(page, "Redo it");
      await page.waitForSelector(".cm-line");
      assert(!project.has(python), "A redo archives every language's solution");

      await page.goto(`${second.origin}/import`);
      await page.fill("textarea", STATEMENT);
      await click(page, "Import");
      await page.click("text=Open it");
      await sees(page, ".guide", `Find the widest gap. ${MARKUP}`);
      await page.setViewportSize({ width: 640, height: 720 });
      assert(await page.evaluate("document.documentElement.scrollWidth <= 640"));
      assertEquals([await page.locator("img").count(), browser.errors], [0, []]);
    },
  );
});
