/** The verbs and flags. Each verb's code is `commands/<verb>.ts`, loaded only when it runs. */
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { printable } from "@shared/authoring/text/text.ts";
import { KATA } from "../system/paths.ts";
import { allIds, checkedId, problemIds } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { languageNamed, LANGUAGES } from "../languages/languages.ts";
import { write } from "../system/terminal.ts";

/** Verbs that have no meaning for an imported problem. */
const CATALOGUE_ONLY = ["submit", "solutions", "verify", "rejudge"];

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, 0 or more.");
}

const amountOf = (unit: string) => (text: string): number => {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= 1e6) return Number(text);
  throw new InvalidArgumentError(`It must be a number of ${unit} above 0.`);
};

/** Returns milliseconds. Nobody means 100 seconds or more for one case, so such a bare number is ms. */
function timeLimit(text: string): number {
  const [, amount, unit] = text.match(/^(\d*\.?\d+) ?(ms|s)?$/) ?? [];
  const ms = Math.round(
    Number(amount) * (unit === "ms" || (!unit && Number(amount) >= 100) ? 1 : 1000),
  );
  if (ms >= 1 && ms <= 3_600_000) return ms;
  throw new InvalidArgumentError("It must be a time such as 10s or 500ms, up to an hour.");
}

const LANGUAGE_IDS = LANGUAGES.map(({ id }) => id).join(", ");

function language(text: string): LanguageInfo {
  const found = languageNamed(text);
  if (found) return found;
  throw new InvalidArgumentError(`It must be one of: ${LANGUAGE_IDS}.`);
}

/** The option `lang`, as a `LanguageInfo`. */
function lang(purpose: string = "which of your attempts"): Option {
  return new Option("--lang <language>", `${purpose}: ${LANGUAGE_IDS}`).argParser(language);
}

const json = (): Option => new Option("--json", "print JSON");

const set = (): Option =>
  new Option("--set <name>", "only the katas of blind75, grind75 or neetcode150");

function shard(text: string): [number, number] {
  const [part, parts] = (text.match(/^(\d{1,6})\/(\d{1,6})$/) ?? []).slice(1).map(Number);
  if (part >= 1 && part <= parts) return [part, parts];
  throw new InvalidArgumentError("It must be a part and a total, such as 2/4.");
}

function define(program: Command, done: (code: number) => void): void {
  function verb(usage: string, description: string): Command {
    return program.command(usage).description(description).action(async (...values) => {
      const command: Command = values.pop(), name = command.name();
      const takesIds = name !== "new" && /^ids?$/.test(command.registeredArguments[0]?.name());
      if (takesIds && values[0] !== undefined) {
        const known = CATALOGUE_ONLY.includes(name) ? problemIds() : allIds();
        const ids = await Promise.all([values[0]].flat().map((id) => checkedId(id, known)));
        values[0] = Array.isArray(values[0]) ? ids : ids[0];
      }
      // The shell splits an input that is typed without quotes.
      if (usage.endsWith("[input...]")) {
        values[1] = values[1].length > 0 ? values[1].join(" ") : undefined;
      }
      const { run } = await import(
        new URL(`./commands/${name.replace("-", "_")}.ts`, import.meta.url).href
      );
      done(await run(...values) ?? 0);
    });
  }
  const judging = (command: Command): Command =>
    command.addOption(lang()).option(
      "--cmd <command>",
      "judge a program in any language (not sandboxed)",
    )
      .option(
        "--against <file>",
        "take the right answers from this solution, such as a brute force",
      )
      .option(
        "--time-limit <time>",
        "for each case, such as 10s or 500ms (default: the problem's)",
        timeLimit,
      );

  program.commandsGroup("Practise:");
  verb("list [track]", "show the tracks or the katas of one, and what to do next")
    .option("--all", "show every kata")
    .addOption(set())
    .addOption(json());
  verb("start [id]", "create your attempt and its tests (default: what is due, or next)")
    .addOption(lang("its language, remembered for the next kata"));
  judging(
    verb(
      "run <id> [input...]",
      "run your attempt on one input: its text, a file or standard input",
    ),
  )
    .option("--case <name>", "take a stored case as the input")
    .option("--save <name>", "keep the input as one of your own cases")
    .addOption(json());
  judging(verb("judge <id> [file]", "give the verdict on your attempt, or a file"))
    .option("--case <name>", "run one case only")
    .option("--keep", "save the counterexample even if it is doubtful")
    .option("--inspect [port]", "with --case: wait for a debugger, with no limits", wholeNumber)
    .addOption(json());
  judging(verb("watch [id]", "judge on every save")).option("--poll", "for WSL and network drives");
  verb("open [id]", "practise in a page in your browser")
    .option("--no-browser", "only print its address")
    .option("--port <n>", "listen on this port (default: the same one each time)", wholeNumber)
    .addOption(lang("the language to practise in"));
  verb("trace <id> [input...]", "step through your attempt on its latest counterexample, in a page")
    .addOption(lang())
    .option("--case <name>", "take a stored case as the input")
    .option("--file <file>", "trace this solution, and not your attempt")
    .option("--out <file>", "where to write the page (default: .traces/<id>.html)");
  verb("grade <id>", "see how many wrong solutions your own tests catch")
    .addOption(lang())
    .addOption(json());
  verb("hint <id>", "show the next hint")
    .option("--seen", "show again the hints that you have had")
    .option("--editorial", "show the whole explanation, and the model solution")
    .addOption(lang("the model solution's language"));
  judging(verb("stress <id> [file]", "hunt longer for a failing input"))
    .option("--seed <n>", "repeat an earlier hunt", wholeNumber)
    .option("--seconds <n>", "how long to hunt", amountOf("seconds"), 10)
    .option("--keep", "save the counterexample even if it is doubtful")
    .addOption(json());
  verb("import [file]", "turn a pasted statement, or a contest problem's JSON, into a kata")
    .option("--id <id>", "its name here (default: from the title)")
    .option("--starter <file>", "the empty function or class from its editor, in any language")
    .option("--against <file>", "keep a right solution, whose answers will check yours")
    .addOption(lang("your attempt's language"))
    .option("--listen", "receive it from the Competitive Companion browser extension")
    .option("--port <n>", "with --listen: another port", wholeNumber)
    .addOption(json());
  verb("reset <id>", "archive your attempt, and start clean")
    .addOption(lang("reset only this language"));
  verb("history <id>", "show each round's verdicts, hints and time").addOption(json());
  verb("stats", "show your progress, your days and your usual mistakes").addOption(json());
  verb("restore <id>", "bring back an old attempt")
    .argument("[number]", "default: the latest", wholeNumber);
  verb("sync [remote]", "merge practice/ with a git remote of your own (remembered)");

  program.commandsGroup("Study:");
  verb("learn [pattern]", "list the lessons, or read one")
    .addOption(lang("the template's language"));
  verb("plan", "show today's work, or plan up to a date")
    .option("--until <date>", "the last day, written as 2027-01-31")
    .option("--hours <n>", "how many you have a week", amountOf("hours"))
    .addOption(set())
    .option("--all", "name every kata in the plan")
    .addOption(new Option("--drop", "go on without a plan").conflicts(["until", "hours", "set"]))
    .addOption(json());
  verb("mock", "start a mock interview, or show the time left")
    .option("--minutes <n>", "how long it lasts (default: 45)", wholeNumber)
    .addOption(set())
    .addOption(lang("its language"))
    .addOption(
      new Option("--end", "be judged, and get the debrief").conflicts(["minutes", "set", "lang"]),
    );
  verb("solve <id> [input...]", "print the answer to an input");
  verb("explain <id> [input...]", "draw an input, with its answer and any witness that it has")
    .option("--case <name>", "take a stored case as the input")
    .option("--svg <path>", "also write the picture as SVG");
  verb("bench [id] [file]", "time solutions side by side").addOption(lang()).addOption(json());

  program.commandsGroup("Share:");
  verb("export <id> [file]", "print one file to paste into a judge")
    .addOption(new Option("--format <format>").choices(["leetcode", "node"]).makeOptionMandatory());
  verb("submit <id>", "prepare a branch for a pull request")
    .addOption(lang())
    .option("--handle <name>", "your GitHub name (remembered)")
    .option("--push", "push the branch too")
    .option("--draft", "commit it even if it fails, to ask for a review")
    .option("--replace", "discard an edit that someone made to your submitted file");
  verb("board", "show who has solved what, from git")
    .addOption(new Option("--markdown", "print Markdown").conflicts("json"))
    .addOption(json());
  verb("solutions <id> [handle]", "read the merged solutions to a kata that you have passed, timed")
    .addOption(json());

  program.commandsGroup("Maintain:");
  verb("new <id>", "scaffold a problem")
    .option("--from <id>", "make it from a problem that you imported, and your passing attempt");
  verb("verify [id]", "prove a problem sound")
    .option("--write", "first write the case index, missing answers and the sample picture")
    .option("--changed <revision>", "only the problems that a change since then can affect")
    .option("--full", "give Python, C++ and Java the whole judge in every kata")
    .option("--no-submissions", "leave the submissions to rejudge");
  verb("check-pr", "check a pull request, as GitHub does")
    .requiredOption("--author <handle>", "who opened it")
    .option("--base <revision>", "what it would merge into (default: main, or a newer remote one)")
    .option("--head <revision>", "what it proposes", "HEAD")
    .option("--run-head", "allow running the proposed project's own code, unsandboxed")
    .option("--summary <file>", "append a Markdown report");
  verb("rejudge [ids...]", "judge the merged submissions again")
    .option("--shard <part/parts>", "take one share of them, such as 2/4", shard)
    .option("--summary <file>", "append a Markdown report")
    .addOption(json());
}

export async function runVerb(args: string[]): Promise<number> {
  let code = 0;
  const program = new Command("kata")
    .description("Practise katas against a judge that shows the smallest input that you get wrong.")
    .addHelpText("after", `\nNew here? Run "${KATA} list". Each verb has its own --help.`)
    .configureOutput({
      writeOut: (text) => write(Deno.stdout, text),
      writeErr: (text) => write(Deno.stderr, printable(text)),
    })
    .exitOverride();
  define(program, (result) => code = result);
  try {
    // An input such as "-1 2" is no flag, and a space before it does not change it.
    const words = args.map((word) => /^-\d.*[\s,]/.test(word) ? ` ${word}` : word);
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
  return code;
}
