/** Moves between the steps of a trace. The trace file and the workbench both use it. */
import { tag } from "@shared/authoring/drawing/markup.ts";
import { callRows } from "./calls.ts";
import { Moment } from "./moment.ts";
import { drawStep, eventText } from "./step.ts";

const PLAY_MS = 350;
const HELP =
  "← and → step, and Space plays. Click a call or a line's number to go there. Yellow has " +
  "just changed. The marked line reads the cells with a blue frame, and writes the pink ones.";

/** Scrolls a panel, and never the page, until a part of it is in view. */
export function reveal(/** @type {Element} */ panel, /** @type {Element | null} */ part) {
  if (!part) return;
  const outer = panel.getBoundingClientRect(), inner = part.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    panel.scrollTop += inner.top - outer.top - outer.height / 2;
  }
  if (part instanceof SVGElement && (inner.left < outer.left || inner.right > outer.right)) {
    panel.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}

export class Player {
  index = 0;
  #timer;
  #moves = [
    ["Home", "|‹", "First step (Home)", () => this.go(0)],
    ["ArrowLeft", "‹", "Back (Left arrow)", () => this.go(this.index - 1)],
    [" ", "Play", "Play or pause (Space)", () => this.#playOrPause()],
    ["ArrowRight", "›", "Forward (Right arrow)", () => this.go(this.index + 1)],
    ["End", "›|", "Last step (End)", () => this.go(Infinity)],
  ];

  /**
   * @param {HTMLElement} root It gets the controls and the panels.
   * @param {import("../../languages/trace.ts").Trace} trace It must have a step.
   * @param {() => void} onStep
   */
  constructor(root, trace, onStep) {
    this.root = root;
    this.onStep = onStep;
    this.steps = trace.steps;
    this.last = trace.steps.length - 1;
    this.start = Moment.first(trace);
    this.rows = callRows(this.start);
    root.innerHTML = tag("div.player.column", [
      tag("nav.row", [
        this.#moves.map(([, text, title]) => tag("button", text, { title, "aria-label": title })),
        tag("input.grow", [], { type: "range", max: this.last, "aria-label": "Step" }),
        tag("span.count"),
        tag("p.event", [], { "aria-live": "polite" }),
      ]),
      tag("div.step"),
      tag("small", HELP),
    ]).text;
    root.querySelectorAll("button").forEach((button, i) => button.onclick = this.#moves[i][3]);
    this.#part("input").oninput = ({ target }) => this.go(Number(target.value));
    this.#part(".step").onclick = ({ target }) => {
      const row = target.closest("[data-step]");
      if (row) this.go(Number(row.dataset.step));
    };
  }

  get step() {
    return this.steps[this.index];
  }

  onKey(/** @type {KeyboardEvent} */ event) {
    const move = this.#moves.find(([key]) => key === event.key);
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move[3]();
  }

  go(/** @type {number} */ index, isPlaying = false) {
    this.pause();
    this.index = Math.max(0, Math.min(this.last, index));
    if (isPlaying && index < this.last) {
      this.#timer = setTimeout(() => this.go(index + 1, true), PLAY_MS);
    }
    this.#draw();
    this.onStep();
  }

  /** To the next time that a line runs, going round to the first. */
  goToLine(/** @type {number} */ line) {
    const runs = [...this.steps.keys()].filter((i) => this.steps[i].line === line);
    if (runs.length > 0) this.go(runs.find((i) => i > this.index) ?? runs[0]);
  }

  pause() {
    this.#timer = clearTimeout(this.#timer);
  }

  #playOrPause() {
    this.go(this.index === this.last ? 0 : this.index, !this.#timer);
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }

  /** Each panel stays scrolled as it was, unless the step's own cell or call is out of view. */
  #draw() {
    const moment = this.start.at(this.index),
      panels = () => [...this.root.querySelectorAll("[data-scrolls]")];
    const scrolled = new Map(
      panels().map((it) => [it.dataset.scrolls, [it.scrollLeft, it.scrollTop]]),
    );
    this.#part(".step").innerHTML = drawStep(moment, this.rows).text;
    for (const panel of panels()) {
      panel.scrollTo(...scrolled.get(panel.dataset.scrolls) ?? [0, 0]);
      reveal(panel, panel.querySelector(".written") ?? panel.querySelector(".read, .current"));
    }
    this.#part("button:nth-child(3)").textContent = this.#timer ? "Pause" : "Play";
    this.#part(".event").textContent = eventText(moment, this.rows);
    this.#part(".count").textContent = `${this.index + 1} / ${this.last + 1}`;
    this.#part("input").value = this.index;
  }
}
