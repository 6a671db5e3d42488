/** How a test is written for `deno test`. */
import { printable } from "@shared/authoring/text/text.ts";
import type { LocatedProblem } from "../../language.ts";
import { isImported, testWriter } from "../../test_text.ts";

const scalar = (value: unknown): string => printable(JSON.stringify(value));

function imports(located: LocatedProblem, test: string, file: string): string {
  const { id, signature: { entry, decoder } } = located.problem;
  const words = (code: string): Set<string> => new Set(code.match(/[\p{ID_Continue}$]+/gu));
  const used = words(test.replace(/"(\\.|[^"\\])*"|\/\/.*/g, ""));
  const present = words(file.match(/^\s*import\s[^"']*/gm)?.join() ?? "");
  const homes: [string, string[]][] = [
    ["@std/assert", ["assertEquals"]],
    ["@shared/authoring/accepts.ts", ["objection"]],
    ["@shared/authoring/call.ts", ["answerOf", "roundTrip"]],
    ["@shared/nodes.ts", ["fromList", "fromTree", "toList", "toTree"]],
    [isImported(located) ? "./problem.ts" : `../../problems/${id}/problem.ts`, ["problem"]],
    ["./solution.ts", decoder ? [entry, decoder].sort() : [entry]],
  ];
  return homes.map(([home, names]) => {
    const lacking = names.filter((name) => used.has(name) && !present.has(name));
    return lacking.length > 0 ? `import { ${lacking.join(", ")} } from "${home}";\n` : "";
  }).join("");
}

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
  imports,
  exampleName: "an example from the statement",
  file(located, heading, example) {
    const test = example ||
      `Deno.test("it is exported", () => assertEquals(typeof ${located.problem.entry}, "function"));\n`;
    // Where that export is missing, Deno's error quotes this line, and the advice with it.
    const advice = '// Needs the word "export" before it there.';
    return `// ${heading}\n${imports(located, test, "").trimEnd()} ${advice}\n\n${test}`;
  },
});
