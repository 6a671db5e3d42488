import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { overview, type Scene, TONES } from "./scene.ts";
import { sceneToSvg } from "./drawing/scene_svg.ts";
import { sceneToText } from "./drawing/scene_text.ts";

function sceneOf(text: string): Scene {
  const tile = (_: number, col: number) => ({ text, tone: TONES[col] });
  const board = {
    title: text,
    rows: 1,
    cols: TONES.length,
    tile,
    rowLabels: [text],
    arcs: [{ from: 0, to: 2, label: text }],
  };
  return { headline: text, boards: [board], legend: { start: text }, notes: [text] };
}

Deno.test("text in a scene stays text", () => {
  const scene = sceneOf("<b>&\x1b");
  assert(!sceneToSvg(scene).includes("<b>") && !sceneToSvg(scene).includes("\x1b"));
  assertStringIncludes(sceneToSvg(scene), "&#60;b&#62;&#38;");
  assert(!sceneToText(scene).join().includes("\x1b"));
});

Deno.test("each tone has its own mark, and colour adds nothing else", () => {
  const plain = sceneToText(sceneOf("x")), coloured = sceneToText(sceneOf("x"), { colour: true });
  assertEquals(plain[3], "x (x) {x} [x]  x  ·x· #x#");
  assertEquals(
    coloured.map((line) => line.replaceAll("\x1b", "").replace(/\[[\d;]+m/g, "")),
    plain,
  );
});

Deno.test("an overview keeps a witness that is one tile among thousands", () => {
  const tile = (row: number, col: number) => ({
    text: "",
    tone: row + col === 198 ? "goal" as const : "blocked" as const,
  });
  assertEquals(overview({ title: "", rows: 100, cols: 100, tile }, 2, 2).tones, [[
    "blocked",
    "blocked",
  ], ["blocked", "goal"]]);
});
