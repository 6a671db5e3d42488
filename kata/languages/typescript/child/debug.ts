/** Runs one case on the main thread, with no limits, for a debugger. */

// The debugger stops here first, since nothing is imported before. Resume, to load your solution.
const { prepareCall } = await import("@shared/authoring/call.ts");
const { loadSolution } = await import("@shared/authoring/loading/load.ts");
const { loadFault } = await import("./faults.ts");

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
