/** Puts a step on the page, and moves between steps. It is the only part that touches the document. */
import { callRows, drawCallTree, drawStack } from "./calls.ts";
import { Moment, versionsOf } from "./moment.ts";
import { drawVariables } from "./variables.ts";

const PLAY_MS = 350;

const part = (id) => document.getElementById(id);
const trace = JSON.parse(part("trace").textContent), last = trace.steps.length - 1;
const start = new Moment(trace, versionsOf(trace), 0), rows = callRows(start);
let index = 0, timer;

/** Scrolls a panel, and never the page, to its current row. */
function reveal(panel) {
  const row = panel.querySelector(".current");
  if (!row) return;
  const top = row.offsetTop - panel.scrollTop, room = 2 * row.offsetHeight;
  if (top < room || top > panel.clientHeight - room) {
    panel.scrollTop = row.offsetTop - panel.clientHeight / 2;
  }
}

function eventText(moment) {
  const { event, line, call, value } = moment.step;
  if (event === "line") return `Line ${line} is next`;
  if (event === "call") return `Calls ${rows.get(call).text}`;
  if (event === "throw") return `Line ${line} throws ${value}`;
  return `${trace.calls[call].name} returns ${moment.text(value)}`;
}

function show(wanted) {
  index = Math.max(0, Math.min(last, wanted));
  const moment = start.at(index), { line, event } = moment.step, tree = drawCallTree(moment, rows);
  for (const [i, row] of [...part("source").children].entries()) {
    row.classList.toggle("current", i + 1 === line);
    row.classList.toggle("threw", i + 1 === line && event === "throw");
    row.classList.toggle("previous", i + 1 === moment.before.step.line);
  }
  part("variables").innerHTML = drawVariables(moment).text;
  part("stack").innerHTML = drawStack(moment, rows).text;
  part("tree").innerHTML = tree?.text ?? "";
  part("tree").parentElement.hidden = !tree;
  part("event").textContent = eventText(moment);
  part("count").textContent = `${index + 1} / ${last + 1}`;
  part("slider").value = index;
  part("ending").hidden = index < last;
  [part("source"), part("tree")].forEach(reveal);
  if (index === last) pause();
}

function pause() {
  timer = clearInterval(timer);
  part("play").textContent = "Play";
}

function play() {
  if (timer) return pause();
  if (index === last) show(0);
  timer = setInterval(() => show(index + 1), PLAY_MS);
  part("play").textContent = "Pause";
}

function go(wanted) {
  pause();
  show(wanted);
}

/** The next step that passes a test, going round to the first. */
function goToNext(test) {
  const next = trace.steps.findIndex((step, i) => i > index && test(step));
  const found = next < 0 ? trace.steps.findIndex(test) : next;
  if (found >= 0) go(found);
}

const ACTIONS = {
  first: ["Home", () => go(0)],
  back: ["ArrowLeft", () => go(index - 1)],
  play: [" ", play],
  forward: ["ArrowRight", () => go(index + 1)],
  last: ["End", () => go(last)],
};

for (const [id, [, action]] of Object.entries(ACTIONS)) part(id).onclick = action;
part("slider").oninput = ({ target }) => go(Number(target.value));
document.onkeydown = (event) => {
  const [, action] = Object.values(ACTIONS).find(([key]) => key === event.key) ?? [];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
};
document.onclick = ({ target }) => {
  const { step, line } = target.closest("[data-step], [data-line]")?.dataset ?? {};
  if (step) go(Number(step));
  if (line && getSelection().isCollapsed) goToNext((step) => step.line === Number(line));
};
// A link can name a step, as in trace.html#12.
show(Number(location.hash.slice(1)) - 1 || 0);
