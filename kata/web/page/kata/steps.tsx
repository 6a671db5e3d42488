/** @jsxImportSource npm:preact@11.3.0 */
/** Steps through a trace beside the editor, which marks the line. */
import type { Moment } from "../../../trace/page/moment.ts";
import { Player } from "../../../trace/page/player.js";
import type { LineMark } from "../editor.tsx";
import { useEffect, useRef, type View } from "../packages.ts";
import { Notice } from "../parts.tsx";
import { OutcomeView } from "./outcome.tsx";
import type { Work } from "./work.ts";

type Props = Work & { player: { current: Player | null }; onStep(mark: LineMark): void };

const KEY = "← and → step, and a click on a line's number goes to it. The marked line reads the " +
  "cells with a blue frame, and writes the pink ones. Yellow has just changed.";

export function Steps({ results: { steps }, isStale, player, onStep }: Props): View {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const mark = ({ step: { line, event } }: Moment): void =>
      onStep({ line, kind: event === "throw" ? "error" : "step" });
    const own = player.current = new Player(root.current!, steps!.trace, mark);
    own.go(0);
    root.current!.querySelectorAll("button")[3].focus();
    return () => own.pause();
  }, [steps]);
  return (
    <>
      <Notice tone="warn">
        {isStale("steps") && "These steps are from before your last edit."}
      </Notice>
      <OutcomeView {...steps!} />
      <div ref={root} onKeyDown={(event) => player.current!.onKey(event)} />
      <small>{KEY}</small>
    </>
  );
}
