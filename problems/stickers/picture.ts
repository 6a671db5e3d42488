import type { Scene, Tile } from "@shared/authoring/scene.ts";
import { count } from "@shared/authoring/text/text.ts";
import type { Puzzle } from "./problem.ts";
import { minStickers } from "./fast.ts";

export interface Witness {
  /** The stickers used, each with the places in the target that it fills. */
  used: { sticker: string; places: number[] }[];
  /** Letters of the target that no sticker has. If there are any, nothing is used. */
  lacking: string[];
}

function placesFilled(sticker: string, target: string, empty: number[]): number[] {
  const letters = [...sticker];
  return empty.filter((place) => {
    const at = letters.indexOf(target[place]);
    return at >= 0 && letters.splice(at, 1).length > 0;
  });
}

export function witness(...[stickers, target]: Puzzle): Witness {
  const lacking = [...new Set(target)].filter((letter) =>
    !stickers.some((s) => s.includes(letter))
  );
  const used: Witness["used"] = [];
  let empty = [...target].map((_, place) => place);
  for (let left = minStickers(stickers, target); left > 0; left--) {
    // Take any sticker that fills the first empty place, and leaves a cheaper target.
    for (const sticker of stickers) {
      const places = placesFilled(sticker, target, empty);
      if (places[0] !== empty[0]) continue;
      const rest = empty.filter((place) => !places.includes(place));
      const letters = rest.map((place) => target[place]).join("");
      if (letters !== "" && minStickers(stickers, letters) >= left) continue;
      used.push({ sticker, places });
      empty = rest;
      break;
    }
  }
  return { used, lacking };
}

export function picture(...[stickers, target]: Puzzle): Scene {
  const { used, lacking } = witness(stickers, target);

  function tile(row: number, place: number): Tile {
    const text = target[place];
    if (row === 0) return { text, tone: lacking.includes(text) ? "blocked" : "goal" };
    return used[row - 1].places.includes(place)
      ? { text, tone: "path" }
      : { text: "", tone: "plain" };
  }

  const kinds = stickers.slice(0, 8).join(", ") + (stickers.length > 8 ? ", …" : "");
  return {
    headline: lacking.length > 0
      ? `${target} cannot be spelled: no sticker has ${lacking.join(" or ")}`
      : `${target} takes ${count(used.length, "sticker")}`,
    boards: [{
      title: "Where each letter comes from",
      rows: used.length + 1,
      cols: target.length,
      rowLabels: ["(target)", ...used.map(({ sticker }) => sticker)],
      tile,
    }],
    legend: lacking.length > 0
      ? { goal: "wanted", blocked: "on no sticker" }
      : { goal: "wanted", path: "cut from this sticker" },
    notes: [
      `${count(stickers.length, "kind")} to choose from: ${kinds}`,
      // The board loses its labels when it is too wide to draw whole.
      ...(target.length > 10 && used.length > 0
        ? [`Used: ${used.map(({ sticker }) => sticker).join(", ")}`]
        : []),
    ],
  };
}
