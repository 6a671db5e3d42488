/** The script of a trace file. It joins the player to the source and to the ending. */
import { Player, reveal } from "./player.js";

const [source, ending, root, data] = ["source", "ending", "player", "trace"]
  .map((id) => document.getElementById(id));
const player = new Player(root, JSON.parse(data.textContent), () => {
  const { step: { line, event }, index, last } = player, row = source.children[line - 1];
  source.querySelector(".current")?.removeAttribute("class");
  row?.setAttribute("class", event === "throw" ? "current bad" : "current");
  reveal(source, row);
  ending.hidden = index < last;
});

document.onkeydown = (event) => player.onKey(event);
source.onclick = ({ target }) => {
  if (getSelection().isCollapsed) player.goToLine(Number(target.dataset.line));
};
// A link can name a step, as in trace.html#12.
player.go(Number(location.hash.slice(1)) - 1 || 0);
