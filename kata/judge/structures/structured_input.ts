/** One valid input, built from classic structures. */
import type { Input } from "@shared/authoring/contract.ts";
import { Random } from "@shared/authoring/random.ts";
import type { Declaration } from "@shared/authoring/declaration/declaration.ts";
import { Draw } from "@shared/authoring/declaration/node.ts";
import { planted } from "./planting.ts";
import { type Size, StructuredDraw, type Theme } from "./structured_draw.ts";

/** One seed gives the same structure at every size. Undefined if it breaks a promise. */
export function structuredInput(
  declaration: Declaration,
  seed: string,
  size: Size,
  theme: Theme = {},
): Input | undefined {
  const plan = new Random(seed), noise = new Random(`${seed}~`), choices = { plan, noise };
  const { isPlanted = plan.chance(0.55) } = theme;
  const args = declaration.make(new StructuredDraw(choices, size, theme), noise);
  const parts = args && isPlanted ? planted(declaration, args, choices) : undefined;
  // Scaling by 1 brings each part within its limits, and repairs a broken promise.
  return (parts && declaration.scaled(declaration.view.toArgs(parts), 1, new Draw(), noise)) ??
    args;
}
