/** @jsxImportSource npm:preact@11.3.0 */
/** Steps through a trace beside the editor, which marks the line. */
import { Player } from "../../../trace/page/player.js";
import { useEffect, useRef, type View } from "../packages.ts";
import { Notice } from "../parts.tsx";
import { redraw } from "../state.ts";
import { OutcomeView } from "./outcome.tsx";
import type { Work } from "./work.ts";

export function Steps({ work }: { work: Work }): View {
  const root = useRef<HTMLDivElement>(null), steps = work.results.steps!;
  useEffect(() => {
    const player = work.player = new Player(root.current!, steps.trace!, redraw);
    player.go(0);
    root.current!.querySelectorAll("button")[3].focus();
    return () => {
      player.pause();
      work.player = undefined;
    };
  }, [steps]);
  return (
    <>
      <Notice tone="warn">
        {work.isStale("steps") && "These steps are from before your last edit."}
      </Notice>
      <OutcomeView {...steps} />
      <div ref={root} onKeyDown={(event) => work.player!.onKey(event)} />
    </>
  );
}
