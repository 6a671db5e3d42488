/** The script of a trace file. It joins the player to the source and to the ending. */
import { Player, reveal } from "./player.js";

const [source, ending, root, data] = ["source", "ending", "player", "trace"]
  .map((id) => document.getElementById(id));
const player = new Player(root, JSON.parse(data.textContent), ({ step, index, trace }) => {
  for (const [i, row] of [...source.children].entries()) {
    row.classList.toggle("current", i + 1 === step.line);
    row.classList.toggle("threw", i + 1 === step.line && step.event === "throw");
  }
  reveal(source, source.querySelector(".current"));
  ending.hidden = index < trace.steps.length - 1;
});

document.onkeydown = (event) => player.onKey(event);
source.onclick = ({ target }) => {
  if (getSelection().isCollapsed) player.goToLine(Number(target.dataset.line));
};
// A link can name a step, as in trace.html#12.
player.go(Number(location.hash.slice(1)) - 1 || 0);
