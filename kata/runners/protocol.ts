/**
 * How the judge talks to a harness: the program, one for each language, that calls a solution.
 *
 * A request is one line of JSON on standard input. A reply is the marker, one line of JSON and a
 * newline, on standard output or standard error. The marker is random, and is given on the command
 * line, so no print can pass for a reply. All else on the two streams is the solution's prints.
 * The expected answers never leave the judge.
 *
 *     → {"limitMs":2000,"counted":false}                      load the solution
 *     ← {"done":true}
 *     → {"inputs":[[[2,7],9],[[],0]],"capture":false,…}       a batch: each input is a list of arguments
 *     ← {"ms":0.01,"answer":"[0,1]"}
 *     ← {"ms":0.02,"fault":{"verdict":"runtime-error","message":"No such index","line":7}}
 *     ← {"done":true}
 *
 * A harness must:
 *
 * 1. Answer a request with no `inputs` by loading the solution. If that fails, reply
 *    `{"fatal":<fault>}`. A compiled solution has nothing to load, and just replies `done`.
 * 2. For each input of a batch, in order: build the arguments, call the solution, flush its prints,
 *    and send an outcome at once. `answer` is a string that holds the answer's JSON, or else words
 *    for what is wrong with it.
 * 3. Reply `done` after the last input, or after any input once the batch has taken 100 ms.
 * 4. Leave prints unbuffered if `capture` is set, so that they survive a crash.
 * 5. Keep the requests from a solution that reads standard input, and end when they end.
 *
 * `ms` is the time of the call alone by the monotonic clock, or for a class the sum over its calls.
 * That clock also counts other programs' turns. So past 0.5 ms, `ms` is at most the CPU time plus one
 * tick of the CPU clock. The harness measures the tick, which is 15.6 ms on Windows.
 *
 * Python, C++ and Java take each input as a list of calls, and answer with a line for each result:
 * see languages/calling/calls.ts. C++ and Java get their requests as languages/compiled/words.ts says.
 *
 * The judge does the rest. It stops a case that takes too much time, memory or output, blames the
 * first input that has no outcome for any death, and starts a new process.
 */
import type { Step } from "@shared/authoring/call.ts";
import type { Fault, Outcome } from "./outcome.ts";

/** A language adds whatever members its harness needs. */
export interface LoadRequest {
  limitMs: number;
  /** This is a second copy, which counts its steps, to be kept beside the solution. */
  counted: boolean;
}

export interface BatchRequest {
  inputs: unknown[][];
  limitMs: number;
  capture: boolean;
  /** Run the counting copy, and give each outcome its `counts`. */
  counted: boolean;
  /** The time is what matters, so the harness keeps what noise it can out of it. */
  timed: boolean;
  /**
   * Call a function this many times on the same arguments before the call that is timed. Building a
   * large input empties the processor's caches, which costs a runtime more than a binary search does.
   */
  warmUps: number;
  /** For an encode-decode pair: which of the two to call. */
  step?: Step;
  /** The judge is looking for the input to blame: wait for any fault that could come late. */
  settle: boolean;
}

/** A place in a solution that has a counter. */
export interface Block {
  /** Its lines, if it is worth a mention when no input reaches it. */
  lines?: [first: number, last: number];
}

export interface Done {
  done: true;
  /** The counting copy did not load. */
  refused?: true;
  /** Those of the counting copy, if it was the harness that made it. */
  blocks?: Block[];
}

/** The process cannot go on. The judge kills it. */
export interface Fatal {
  fatal: Fault;
  /** The input to blame, from a harness that holds its outcomes back. */
  index?: number;
}

export type Reply = Outcome | Done | Fatal;

function isFault(fault: Fault | undefined): boolean {
  return /^((time|memory|output)-limit|(runtime|compile)-error)$/.test(fault?.verdict ?? "") &&
    typeof fault?.message === "string" &&
    (fault.line === undefined || Number.isInteger(fault.line));
}

function isOutcome({ ms, answer, fault, prints, counts }: Outcome): boolean {
  return Number.isFinite(ms) && ms >= 0 && prints === undefined &&
    (counts === undefined || Array.isArray(counts)) &&
    (fault ? isFault(fault) : typeof answer === "string");
}

/** The solution shares a process with the code that replies, so a reply is checked like any input. */
export function parseReply(line: string): Reply {
  try {
    const reply: Reply = JSON.parse(line);
    if ("fatal" in reply ? isFault(reply.fatal) : "done" in reply || isOutcome(reply)) return reply;
  } catch { /* Reported below. */ }
  return { fatal: { verdict: "runtime-error", message: "Garbled the judge's own messages" } };
}

/** Splits a stream into prints and replies. Returns the function that takes each piece of it. */
export function replySplitter(
  marker: string,
  longestReply: number,
  on: { print(text: string): void; reply(line: string): void },
): (piece: string) => void {
  let text = "", inReply = false;
  return (piece) => {
    text += piece;
    // A long reply comes in many pieces, and is not searched again for each.
    if (inReply && !piece.includes("\n") && text.length < longestReply) return;
    let at = 0;
    for (let start; (start = text.indexOf(marker, at)) >= 0;) {
      if (start > at) on.print(text.slice(at, start));
      const end = text.indexOf("\n", at = start);
      if (end < 0) break;
      on.reply(text.slice(start + marker.length, end));
      at = end + 1;
    }
    text = text.slice(at);
    if ((inReply = text.startsWith(marker) && text.length < longestReply)) return;
    // The end of the text may be the first half of a marker.
    const half = text.lastIndexOf(marker[0]);
    const held = half >= 0 && marker.startsWith(text.slice(half)) ? half : text.length;
    if (held > 0) on.print(text.slice(0, held));
    text = text.slice(held);
  };
}
