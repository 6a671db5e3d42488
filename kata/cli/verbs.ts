/** The verbs and flags. */
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { printable } from "@shared/authoring/text/text.ts";
import { KATA } from "../system/paths.ts";
import { languageNamed, LANGUAGES } from "../languages/languages.ts";
import { write } from "../system/terminal.ts";

/** Reads a flag's value, and says what it must be if `read` returns false. */
const parser = <T>(wanted: string, read: (text: string) => T | false) => (text: string): T => {
  const value = read(text);
  if (value === false) throw new InvalidArgumentError(`It must be ${wanted}.`);
  return value;
};

const wholeNumber = parser("a whole number, 0 or more", (text) => /^\d{1,15}$/.test(text) && +text);

const amount = parser("a number above 0", (text) => {
  return /^\d*\.?\d+$/.test(text) && +text > 0 && +text <= 1e6 && +text;
});

/** In milliseconds. Nobody means 100 seconds or more for one case, so such a bare number is ms. */
const timeLimit = parser("a time such as 10s or 500ms, up to an hour", (text) => {
  const [, number, unit] = text.match(/^(\d*\.?\d+) ?(ms|s)?$/) ?? [];
  const ms = Math.round(+number * (unit === "ms" || (!unit && +number >= 100) ? 1 : 1000));
  return ms >= 1 && ms <= 3_600_000 && ms;
});

const shard = parser("a part and a total, such as 2/4", (text) => {
  const [part, parts] = (text.match(/^(\d{1,6})\/(\d{1,6})$/) ?? []).slice(1).map(Number);
  return part >= 1 && part <= parts && [part, parts];
});

/** The option `lang`, as a `LanguageInfo`. */
function lang(purpose: string = "which of your attempts"): Option {
  const ids = LANGUAGES.map(({ id }) => id).join(", ");
  const language = parser(`one of: ${ids}`, (text) => languageNamed(text) ?? false);
  return new Option("--lang <language>", `${purpose}: ${ids}`).argParser(language);
}

// The flags that several verbs take.
const AS_JSON = new Option("--json", "print JSON");
const SET = new Option("--set <name>", "only the katas of blind75, grind75 or neetcode150");
const CASE = new Option("--case <name>", "take a stored case as the only input");
const KEEP = new Option("--keep", "save the counterexample even if it is doubtful");
const SUMMARY = new Option("--summary <file>", "append a Markdown report");
const SUBJECT = [
  lang(),
  new Option("--cmd <command>", "judge a program in any language (not sandboxed)"),
  new Option("--against <file>", "take the right answers from this one, such as a brute force"),
  new Option("--time-limit <time>", "for each case, such as 10s or 500ms (default: the problem's)")
    .argParser(timeLimit),
];

function define(program: Command): void {
  function verb(usage: string, description: string, ...flags: (Option | Option[])[]): Command {
    const command = program.command(usage).description(description);
    for (const flag of flags.flat()) command.addOption(flag);
    return command;
  }

  program.commandsGroup("Practise:");
  verb("list [track]", "show the tracks or the katas of one, and what to do next", SET, AS_JSON)
    .option("--all", "show every kata");
  verb("start [id]", "create your attempt and its tests (default: what is due, or next)")
    .addOption(lang("its language, remembered for the next kata"));
  verb("run <id> [input...]", "run your attempt on a text, a file or standard input", SUBJECT, CASE)
    .option("--save <name>", "keep the input as one of your own cases")
    .addOption(AS_JSON);
  verb("judge <id> [file]", "judge your attempt, or a file", SUBJECT, CASE, KEEP, AS_JSON)
    .option("--inspect [port]", "with --case: wait for a debugger, with no limits", wholeNumber);
  verb("watch [id]", "judge on every save", SUBJECT).option("--poll", "for WSL and network drives");
  verb("open [id]", "practise in a page in your browser", lang("the language to practise in"))
    .option("--no-browser", "only print its address")
    .option("--port <n>", "listen on this port (default: the same one each time)", wholeNumber);
  verb("trace <id> [input...]", "step through your latest counterexample, in a page", lang(), CASE)
    .option("--file <file>", "trace this solution, and not your attempt")
    .option("--out <file>", "where to write the page (default: .traces/<id>.html)");
  verb("grade <id>", "see how many wrong solutions your own tests catch", lang(), AS_JSON);
  verb("hint <id>", "show the next hint", lang("the model solution's language"))
    .option("--seen", "show again the hints that you have had")
    .option("--editorial", "show the whole explanation, and the model solution");
  verb("stress <id> [file]", "hunt longer for a failing input", SUBJECT, KEEP, AS_JSON)
    .option("--seed <n>", "repeat an earlier hunt", wholeNumber)
    .option("--seconds <n>", "how long to hunt", amount, 10);
  verb("import [file]", "turn a pasted statement or a contest's JSON into a kata", AS_JSON)
    .option("--id <id>", "its name here (default: from the title)")
    .option("--starter <file>", "the empty function or class from its editor, in any language")
    .option("--against <file>", "keep a right solution, whose answers will check yours")
    .addOption(lang("your attempt's language"))
    .option("--listen", "receive it from the Competitive Companion browser extension")
    .option("--port <n>", "with --listen: another port", wholeNumber);
  verb("reset <id>", "archive your attempt, and start clean", lang("reset only this language"));
  verb("history <id>", "show each round's verdicts, hints and time", AS_JSON);
  verb("stats", "show your progress, your days and your usual mistakes", AS_JSON);
  verb("restore <id>", "bring back an old attempt")
    .argument("[number]", "default: the latest", wholeNumber);
  verb("sync [remote]", "merge practice/ with a git remote of your own (remembered)");

  program.commandsGroup("Study:");
  verb("learn [pattern]", "list the lessons, or read one", lang("the template's language"));
  verb("plan", "show today's work, or plan up to a date", SET, AS_JSON)
    .option("--until <date>", "the last day, written as 2027-01-31")
    .option("--hours <n>", "how many you have a week", amount)
    .option("--all", "name every kata in the plan")
    .addOption(new Option("--drop", "go on without a plan").conflicts(["until", "hours", "set"]));
  verb("mock", "start a mock interview, or show the time left", SET, lang("its language"))
    .option("--minutes <n>", "how long it lasts (default: 45)", wholeNumber)
    .addOption(
      new Option("--end", "be judged, and get the debrief").conflicts(["minutes", "set", "lang"]),
    );
  verb("solve <id> [input...]", "print the answer to an input");
  verb("explain <id> [input...]", "draw an input, with its answer and any witness to it", CASE)
    .option("--svg <path>", "also write the picture as SVG");
  verb("bench [id] [file]", "time solutions side by side", lang(), AS_JSON);

  program.commandsGroup("Share:");
  verb("export <id> [file]", "print one file to paste into a judge")
    .addOption(new Option("--format <format>").choices(["leetcode", "node"]).makeOptionMandatory());
  verb("submit <id>", "prepare a branch for a pull request", lang())
    .option("--handle <name>", "your GitHub name (remembered)")
    .option("--push", "push the branch too")
    .option("--draft", "commit it even if it fails, to ask for a review")
    .option("--replace", "discard an edit that someone made to your submitted file");
  verb("board", "show who has solved what, from git", AS_JSON)
    .addOption(new Option("--markdown", "print Markdown").conflicts("json"));
  verb("solutions <id> [handle]", "read the merged solutions to a passed kata, timed", AS_JSON);

  program.commandsGroup("Maintain:");
  verb("new <id>", "scaffold a problem")
    .option("--from <id>", "make it from a problem that you imported, and your passing attempt");
  verb("verify [id]", "prove a problem sound")
    .option("--write", "first write the case index, missing answers and the sample picture")
    .option("--changed <revision>", "only the problems that a change since then can affect")
    .option("--full", "give Python, C++ and Java the whole judge in every kata")
    .option("--no-submissions", "leave the submissions to rejudge");
  verb("check-pr", "check a pull request, as GitHub does", SUMMARY)
    .requiredOption("--author <handle>", "who opened it")
    .option("--base <revision>", "what it would merge into (default: main, or a newer remote one)")
    .option("--head <revision>", "what it proposes", "HEAD")
    .option("--run-head", "allow running the proposed project's own code, unsandboxed");
  verb("rejudge [ids...]", "judge the merged submissions again", SUMMARY, AS_JSON)
    .option("--shard <part/parts>", "take one share of them, such as 2/4", shard);
}

export interface Call {
  verb: string;
  /** Its flags, and its arguments by their names. */
  request: Record<string, unknown> & { id?: string; ids?: string[] };
}

function callOf(command: Command): Call {
  const names = command.registeredArguments.map((argument) => argument.name());
  const given = Object.fromEntries(names.map((name, i) => [name, command.processedArgs[i]]));
  // The shell splits an input that is typed without quotes.
  given.input &&= given.input.length > 0 ? given.input.join(" ") : undefined;
  return { verb: command.name(), request: { ...command.opts(), ...given } };
}

/** Returns an exit code if it has printed the help, or refused the arguments. */
export function parse(args: string[]): Call | number {
  const program = new Command("kata")
    .description("Practise katas against a judge that shows the smallest input that you get wrong.")
    .addHelpText("after", `\nNew here? Run "${KATA} list". Each verb has its own --help.`)
    .configureOutput({
      writeOut: (text) => write(Deno.stdout, text),
      writeErr: (text) => write(Deno.stderr, printable(text)),
    })
    .exitOverride();
  define(program);
  // An input such as "-1 2" is no flag, and a space before it does not change it.
  const words = args.map((word) => /^-\d.*[\s,]/.test(word) ? ` ${word}` : word);
  try {
    program.parse(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
  return callOf(program.commands.find((command) => command.name() === program.args[0])!);
}
