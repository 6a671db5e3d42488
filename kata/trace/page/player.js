/** Draws one step at a time, and moves between steps. The trace file and the workbench both use it. */
import { tag } from "@shared/authoring/drawing/markup.ts";
import { callRows, drawCallTree, drawStack } from "./calls.ts";
import { Moment } from "./moment.ts";
import { drawVariables } from "./variables.ts";

const PLAY_MS = 350;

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
    [" ", "Play", "Play or pause (Space)", () => this.#play()],
    ["ArrowRight", "›", "Forward (Right arrow)", () => this.go(this.index + 1)],
    ["End", "›|", "Last step (End)", () => this.go(Infinity)],
  ];

  /**
   * @param {HTMLElement} root It gets the controls and the panels.
   * @param {import("../../languages/trace.ts").Trace} trace It must have a step.
   * @param {(moment: Moment) => void} onStep
   */
  constructor(root, trace, onStep) {
    const start = Moment.first(trace);
    Object.assign(this, { root, start, onStep, rows: callRows(start), steps: trace.steps });
    const panel = (name, title) => tag(`section.${name}`, [tag("h2", title), tag("div")]);
    root.innerHTML = tag("div.player", [
      tag("nav", [
        this.#moves.map(([, text, title]) => tag("button", text, { title, "aria-label": title })),
        tag("input", [], { type: "range", max: trace.steps.length - 1, "aria-label": "Step" }),
        tag("span.count"),
        tag("p.event", [], { "aria-live": "polite" }),
      ]),
      panel("values", "Variables"),
      tag("div.calls", [panel("callers", "Call stack"), panel("tree", "Tree of calls")]),
    ]).text;
    root.querySelectorAll("button").forEach((button, i) => button.onclick = this.#moves[i][3]);
    this.#part("input").oninput = ({ target }) => this.go(Number(target.value));
    this.#part(".calls").onclick = ({ target }) => {
      const row = target.closest("[data-step]");
      if (row) this.go(Number(row.dataset.step));
    };
  }

  onKey(/** @type {KeyboardEvent} */ event) {
    const move = this.#moves.find(([key]) => key === event.key);
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move[3]();
  }

  go(/** @type {number} */ index) {
    this.pause();
    this.#show(index);
  }

  /** To the next time that a line runs, going round to the first. */
  goToLine(/** @type {number} */ line) {
    const runs = [...this.steps.keys()].filter((i) => this.steps[i].line === line);
    if (runs.length > 0) this.go(runs.find((i) => i > this.index) ?? runs[0]);
  }

  pause() {
    this.#timer = clearInterval(this.#timer);
    this.#part("button:nth-child(3)").textContent = "Play";
  }

  #play() {
    if (this.#timer) return this.pause();
    if (this.index === this.steps.length - 1) this.#show(0);
    this.#timer = setInterval(() => this.#show(this.index + 1), PLAY_MS);
    this.#part("button:nth-child(3)").textContent = "Pause";
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }

  #eventText(moment) {
    const { event, line, call, value } = moment.step, { name, cached } = moment.trace.calls[call];
    if (event === "line") return `Line ${line} is next`;
    if (event === "call") return `Calls ${this.rows.get(call).text}`;
    if (event === "throw") return `Line ${line} throws ${value}`;
    return `${name} returns ${moment.text(value)}${cached ? " from its cache" : ""}`;
  }

  /** Each figure stays scrolled as it was, unless the step uses a cell that is out of view. */
  #drawValues(moment) {
    const figures = () => [...this.root.querySelectorAll("[data-scrolls]")];
    const scrolled = new Map(figures().map((part) => [part.dataset.scrolls, part.scrollLeft]));
    this.#part(".values > div").innerHTML = drawVariables(moment).text;
    for (const part of figures()) {
      part.scrollLeft = scrolled.get(part.dataset.scrolls) ?? 0;
      reveal(part, part.querySelector(".written") ?? part.querySelector(".read"));
    }
  }

  #show(wanted) {
    const last = this.steps.length - 1;
    this.index = Math.max(0, Math.min(last, wanted));
    const moment = this.start.at(this.index), tree = drawCallTree(moment, this.rows);
    this.#drawValues(moment);
    this.#part(".callers > div").innerHTML = drawStack(moment, this.rows).text;
    this.#part(".tree > div").innerHTML = tree?.text ?? "";
    this.#part(".tree").hidden = !tree;
    this.#part(".event").textContent = this.#eventText(moment);
    this.#part(".count").textContent = `${this.index + 1} / ${last + 1}`;
    this.#part("input").value = this.index;
    reveal(this.#part(".tree > div"), this.#part(".tree .current"));
    if (this.index === last) this.pause();
    this.onStep(moment);
  }
}
