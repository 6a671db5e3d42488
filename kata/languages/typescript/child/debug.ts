/** Runs one case on the main thread, with no limits, for a debugger. */
import { prepareCall } from "@shared/authoring/call.ts";
import { loadSolution } from "@shared/authoring/loading/load.ts";
import { loadFault } from "./faults.ts";

const [argumentsFile, answerFile] = Deno.args;
const [sources, signature, args] = JSON.parse(Deno.readTextFileSync(argumentsFile));
const solve = await loadSolution(sources, signature).catch((thrown) => {
  const { message, line } = loadFault(thrown, sources);
  console.error(line ? `${message}\nat line ${line}` : message);
  Deno.exit(1);
});
const call = prepareCall(signature, solve, args);

// deno-lint-ignore no-debugger
debugger; // Step into the next line, or carry on to a breakpoint of your own.
call.run();

console.log("Returned", call.answer());
Deno.writeTextFileSync(answerFile, call.answer());
Deno.exit(0);
