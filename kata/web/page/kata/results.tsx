/** @jsxImportSource npm:preact@11.3.0 */
/** The verdict, the run of one input, and the learner's own tests. */
import type { View } from "../packages.ts";
import { Button, Empty, Notice, Tabs } from "../parts.tsx";
import { OutcomeView } from "./outcome.tsx";
import type { Work } from "./work.ts";

/** A verdict or a run, with what can be done about it. */
function Judged({ result, ...work }: Work & { result: "verdict" | "ran" }): View {
  const { files: [solution, tests], perform, showFile, show, standing } = work;
  const outcome = work.results[result]!, { test, input, tone } = outcome;
  const isPass = result === "verdict" && tone === "good" && standing.state === "passed";
  function addTest(): Promise<void> {
    const isThere = tests.text.includes(test!.trim());
    if (!isThere) tests.edit(`${tests.text.trimEnd()}\n\n${test!.replace(/^\n/, "").trimEnd()}\n`);
    showFile(tests.name);
    return perform("test");
  }
  function step(): Promise<void> {
    showFile(solution.name);
    return perform("trace", { text: input });
  }
  return (
    <OutcomeView {...outcome} {...work.isStale(result) && { detail: "before your last edit" }}>
      {test && <Button text="Add as a test" onClick={addTest} />}
      {input && work.canTrace && <Button text="Step through it" onClick={step} />}
      {isPass && !standing.imported && (
        <Button
          text="Model solution"
          onClick={() => show("guide", "Editorial")}
        />
      )}
      {isPass && <a class="button" href="/">Next kata</a>}
    </OutcomeView>
  );
}

function Verdict(work: Work): View {
  const { testFile } = work.language;
  const first = testFile ? `Write a test in ${testFile}, and make it pass.` : "Run a sample first.";
  if (work.results.verdict) return <Judged {...work} result="verdict" />;
  return <Empty title="No verdict yet" text={`${first} Then ask the judge.`} />;
}

function Input(work: Work): View {
  const { input, setInput, samples, perform } = work;
  function run(text: string): void {
    setInput(text);
    perform("run", { text });
  }
  return (
    <>
      <div class="row">
        <textarea
          aria-label="Input"
          spellcheck={false}
          rows={Math.min(6, input.split("\n").length)}
          value={input}
          onInput={(event) => setInput(event.currentTarget.value)}
        />
        {samples.map(({ input }, i) => (
          <Button
            key={i}
            class="quiet"
            text={`Sample ${i + 1}`}
            onClick={() => run(input.trim())}
          />
        ))}
      </div>
      {work.results.ran && <Judged {...work} result="ran" />}
    </>
  );
}

function Tests(
  { results: { tests, grade }, standing: { bestGrade, mock, imported }, perform }: Work,
): View {
  const best = bestGrade && `Best grade: ${bestGrade.caught} of ${bestGrade.total}`;
  const buttons = (
    <>
      <Button text="Run them" onClick={() => perform("test")} />
      {!mock && !imported && <Button text="Grade them" onClick={() => perform("grade")} />}
    </>
  );
  const text =
    "They run with every input and verdict. A grade counts the wrong solutions that they catch.";
  return (
    <>
      {tests
        ? <OutcomeView {...tests} detail={best}>{buttons}</OutcomeView>
        : <Empty title="Your own tests" text={text}>{buttons}</Empty>}
      {grade && <OutcomeView {...grade} />}
    </>
  );
}

export function ResultsPane(work: Work): View {
  const { results, files, perform, show, activity: { status, stop, error, warnings } } = work;
  const tests = files[1] && { Tests: results.tests?.tone };
  const tabs = { Verdict: results.verdict?.tone, Input: results.ran?.tone, ...tests };
  const panel = Object.hasOwn(tabs, work.panel) ? work.panel : "Verdict";
  const Panel = { Input, Tests }[panel] ?? Verdict, verb = work.standing.mock ? "Samples" : "Judge";
  return (
    <section class="card pane results" aria-label="Results">
      <Tabs tabs={tabs} chosen={panel} onChoose={(tab) => show("results", tab)}>
        <Button text="Run" keys="'" onClick={() => void perform("run")} />
        <Button text={verb} keys="↵" class="primary" onClick={() => void perform("judge")} />
      </Tabs>
      <p class="row running" hidden={!status}>
        <i class="spinner" />
        <span role="status">{status}</span>
        {stop && <Button text="Stop" keys="." class="quiet" onClick={stop} />}
      </p>
      <Notice tone="bad">{error}</Notice>
      <Notice tone="warn">{warnings}</Notice>
      <div class="body column" aria-busy={!!status} tabIndex={0}>
        <Panel {...work} />
      </div>
    </section>
  );
}
