/** How a test is written for `deno test`. */
import { printable } from "@shared/authoring/text/text.ts";
import { isImported, testWriter } from "../../test_text.ts";

const scalar = (value: unknown): string => printable(JSON.stringify(value));

export const writer = testWriter({
  converters: { linked: ["toList", "fromList"], tree: ["toTree", "fromTree"] },
  scalar,
  declare: (name, value, of) =>
    `const ${name}${of ? `: Parameters<typeof ${of[0]}>[${of[1]}]` : ""} = ${value}`,
  construct: (name, args) => `new ${name}(${args})`,
  receiver: () => "",
  assertEqual: (actual, right) => `assertEquals(${actual}, ${right})`,
  judged({ signature: { entry, decoder } }, args, right) {
    const solution = decoder ? `roundTrip(${entry}, ${decoder})` : entry;
    if (right === undefined) return [`answerOf(problem.signature, ${solution}, ${args})`];
    return [
      `// The judge's own rule decides, so any right answer passes.\n  const args = ${args}`,
      `const right = ${right}`,
      `assertEquals(objection(problem, ${solution}, args, right), undefined)`,
    ];
  },
  test: (name, statements) =>
    `Deno.test(${scalar(name)}, () => {\n${statements.map((line) => `  ${line};\n`).join("")}});\n`,
  homes(located) {
    const { id, signature: { entry, decoder } } = located.problem;
    return {
      "@std/assert": ["assertEquals"],
      "@shared/authoring/accepts.ts": ["objection"],
      "@shared/authoring/call.ts": ["answerOf", "roundTrip"],
      "@shared/nodes.ts": ["fromList", "fromTree", "toList", "toTree"],
      [isImported(located) ? "./problem.ts" : `../../problems/${id}/problem.ts`]: ["problem"],
      "./solution.ts": decoder ? [entry, decoder] : [entry],
    };
  },
  importOf: (names, home) => `import { ${names} } from "${home}";`,
  imported: /^\s*import\s[^"']*/gm,
  exampleName: "an example from the statement",
  file({ entry }, heading, example, importsOf) {
    const test = example ||
      `Deno.test("it is exported", () => assertEquals(typeof ${entry}, "function"));\n`;
    // Where that export is missing, Deno's error quotes this line, and the advice with it.
    const advice = '// Needs the word "export" before it there.';
    return `// ${heading}\n${importsOf(test).trimEnd()} ${advice}\n\n${test}`;
  },
});
