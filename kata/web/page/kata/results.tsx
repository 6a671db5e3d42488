/** @jsxImportSource npm:preact@11.3.0 */
/** The verdict, the run of one input, and the learner's own tests. */
import type { View } from "../packages.ts";
import { Button, Empty, Notice } from "../parts.tsx";
import { OutcomeView } from "./outcome.tsx";
import { Pane, show } from "./pane.tsx";
import type { Work } from "./work.ts";

const ABOUT_TESTS =
  "They run with every input and verdict. A grade counts the wrong solutions that they catch.";

/** A verdict or a run, with what can be done about it. */
function judged(work: Work, result: "verdict" | "ran"): View {
  const { files: [solution, tests], kata: { canTrace, standing } } = work;
  const outcome = work.results[result]!, { test, input, tone } = outcome;
  const isPass = result === "verdict" && tone === "good" && standing.state === "passed";
  function addTest(): Promise<void> {
    const isThere = tests.text.includes(test!.trim());
    if (!isThere) tests.edit(`${tests.text.trimEnd()}\n\n${test!.replace(/^\n/, "").trimEnd()}\n`);
    show("files", tests.name);
    return work.perform("test");
  }
  function step(): Promise<void> {
    show("files", solution.name);
    return work.perform("trace", { text: input! });
  }
  const showModel = (): void => show("guide", "Editorial");
  return (
    <OutcomeView {...outcome} {...work.isStale(result) && { detail: "before your last edit" }}>
      {test && <Button text="Add as a test" onClick={addTest} />}
      {input && canTrace && <Button text="Step through it" onClick={step} />}
      {isPass && !standing.imported && <Button text="Model solution" onClick={showModel} />}
      {isPass && <a class="button" href="/">Next kata</a>}
    </OutcomeView>
  );
}

function verdictPanel(work: Work): View {
  const { testFile } = work.kata.language;
  const first = testFile ? `Write a test in ${testFile}, and make it pass.` : "Run a sample first.";
  if (work.results.verdict) return judged(work, "verdict");
  return <Empty title="No verdict yet" text={`${first} Then ask the judge.`} />;
}

function inputPanel(work: Work): View {
  const samples = work.kata.samples.map(({ input }, i) => {
    function run(): void {
      work.setInput(input.trim());
      work.perform("run");
    }
    return <Button key={i} class="quiet" text={`Sample ${i + 1}`} onClick={run} />;
  });
  return (
    <>
      <div class="row">
        <textarea
          class="grow"
          aria-label="Input"
          spellcheck={false}
          rows={Math.min(6, work.input.split("\n").length)}
          value={work.input}
          onInput={(event) => work.setInput(event.currentTarget.value)}
        />
        {samples}
      </div>
      {work.results.ran && judged(work, "ran")}
    </>
  );
}

function testsPanel(work: Work): View {
  const { tests, grade } = work.results, { bestGrade, mock, imported } = work.kata.standing;
  const best = bestGrade && `Best grade: ${bestGrade.caught} of ${bestGrade.total}`;
  const buttons = (
    <>
      <Button text="Run them" onClick={() => work.perform("test")} />
      {!mock && !imported && <Button text="Grade them" onClick={() => work.perform("grade")} />}
    </>
  );
  return (
    <>
      {tests
        ? <OutcomeView {...tests} detail={best}>{buttons}</OutcomeView>
        : <Empty title="Your own tests" text={ABOUT_TESTS}>{buttons}</Empty>}
      {grade && <OutcomeView {...grade} />}
    </>
  );
}

export function resultsPane(work: Work): View {
  const { results, files, activity: { status, stop, error, warnings } } = work;
  const tabs = [
    { name: "Verdict", tone: results.verdict?.tone, body: verdictPanel(work) },
    { name: "Input", tone: results.ran?.tone, body: inputPanel(work) },
    ...files[1] ? [{ name: "Tests", tone: results.tests?.tone, body: testsPanel(work) }] : [],
  ];
  const verb = work.kata.standing.mock ? "Samples" : "Judge";
  const controls = (
    <>
      <Button text="Run" keys="'" onClick={() => void work.perform("run")} />
      <Button text={verb} keys="↵" class="primary" onClick={() => void work.perform("judge")} />
    </>
  );
  return (
    <Pane name="results" tabs={tabs} controls={controls}>
      <p class="row running" hidden={!status}>
        <progress aria-hidden="true" />
        <span class="grow" role="status">{status}</span>
        {stop && <Button text="Stop" keys="." class="quiet" onClick={stop} />}
      </p>
      <Notice tone="bad">{error}</Notice>
      <Notice tone="warn">{warnings.join("\n")}</Notice>
    </Pane>
  );
}
