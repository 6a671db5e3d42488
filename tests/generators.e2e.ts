/** A contest problem's generator and brute force, which are whole programs. */
import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { join } from "@std/path";
import { defineTextProblem } from "@shared/authoring/text_problem.ts";
import type { LoadedProblem } from "../kata/catalogue/problems.ts";
import {
  generatorIn,
  generatorStages,
  inputNamed,
  layOutGenerator,
} from "../kata/actions/common/generator_program.ts";
import { LANGUAGES } from "../kata/languages/languages.ts";
import { UsageError } from "../kata/system/errors.ts";
import { Project } from "./support/project.ts";
import { folderWith, HOP } from "./support/sandbox.ts";
import { testWith } from "./support/toolchains.ts";

const CONTEST = defineTextProblem({ id: "largest", title: "Largest" });
const at = (folder: string, problem: object = CONTEST) => ({ problem, folder }) as LoadedProblem;

for (const language of LANGUAGES) {
  testWith(
    language.id,
    `${language.id}: the example generator counts once it is changed`,
    async () => {
      using folder = folderWith({ "README.md": "" });
      const file = await layOutGenerator(folder.path, language);
      assertEquals(file, join(folder.path, `generate${language.endings[0]}`));
      assertEquals(await generatorIn(folder.path), undefined);

      Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replace(/^.*\n/, ""));
      assertEquals(await layOutGenerator(folder.path, LANGUAGES[0]), file);
      const texts = [];
      for (const seed of [1, 1, 2]) {
        texts.push((await inputNamed(at(folder.path), `seed-${seed}`))!.args[0]);
      }
      assertMatch(texts[0] as string, /^\d\n\d+( \d+)*\n$/);
      assertEquals([texts[0] === texts[1], texts[0] === texts[2]], [true, false]);
    },
  );
}

testWith("python", "a malformed generator gets a message that names the cause", async () => {
  for (
    const [source, words, problem] of [
      ["\nprint(1", "generate.py:2 does not compile: SyntaxError"],
      [
        "import sys\nprint(1 // (int(sys.argv[1]) - 3))",
        "generate.py:2 failed on seed 3: ZeroDivisionError",
      ],
      ["def generate(seed): return '1'", "printed nothing for seed 1"],
      ["print(5)", "the same input for every seed"],
      ["while True: print('x' * 9999)", "failed on seed 1: Printed too much"],
      ["print('[0,1')", "printed for seed 1, line", HOP],
    ] as [string, string, object?][]
  ) {
    using folder = folderWith({ "generate.py": source });
    const stages = () => generatorStages(at(folder.path, problem), { seed: 1, seconds: 0 });
    await assertRejects(stages, UsageError, words);
  }
});

testWith("python", "a generator's longest input is outside the budget", async () => {
  using folder = folderWith({
    "generate.py": "s = int(input())\nprint('9' * 50 if s == 3 else s)",
  });
  const stages = await generatorStages(at(folder.path), { seed: 1, seconds: 0 });
  const { inputs, budgetMs } = stages.at(-1)!;
  assertEquals([[...inputs].map(({ name }) => name), budgetMs], [["seed-3"], undefined]);
});

testWith(
  "python",
  "stress lays out a generator, and then finds a short input with it",
  async () => {
    using project = new Project([]);
    const task = { name: "Largest", tests: [{ input: "2\n1 3\n", output: "3\n" }] };
    await project.expect(0, ["import", "--lang", "python"], { input: JSON.stringify(task) });
    const read = "input()\nwords = input().split()\n", generator = "practice/largest/generate.py";
    project.write("practice/largest/solution.py", `${read}print(words[-1])`);
    project.write("practice/largest/brute_force.py", `${read}print(max(map(int, words)))`);

    assertMatch(await project.expect(2, ["stress", "largest"]), /generate\.py/);
    const before = await project.json(["judge", "largest"]);
    assertEquals([before.verdict, before.checked], ["unchecked", 1]);
    assert(!before.notes.join().includes("came from"), before.notes.join());

    project.edit(generator, "randint(1, 8)", "randint(2, 4)");
    const found = await project.json(["stress", "largest", "--seed", "1", "--seconds", "1"]);
    assertEquals([found.verdict, found.counterexample.input[0]], ["wrong-answer", "2"]);
    project.remove("practice/largest/counterexamples");
    const again = await project.json(["judge", "largest", "--case", found.cases.at(-1).name]);
    assertEquals(again.counterexample, found.counterexample);

    project.remove(generator);
    project.write("practice/largest/generate.ts", "export const generator = {};");
    assertMatch(
      await project.expect(2, ["judge", "largest"]),
      /^error: .*generate\.ts .* lacks tiny.*\n$/,
    );
  },
);
