/** Builds one valid input of a shape. Every generated input but the tiny ones comes from here. */
import type { Input } from "../contract.ts";
import type { Declaration } from "../declaration/declaration.ts";
import { Random } from "../random.ts";
import { type Dimensions, type InputShape, ShapeDraw } from "./draw.ts";
import { planted } from "./planting.ts";

/** For a main list of about this length, with room for short lists within it. */
export function dimensionsAt(extent: number): Dimensions {
  return { extent, room: Math.min(extent ** 2, 200 + 6 * extent) };
}

/** One seed gives the same structure at every size. Undefined if it breaks a promise. */
export function buildInput(
  declaration: Declaration,
  shape: InputShape,
  dimensions: Dimensions,
  seed: string,
): Input | undefined {
  const plan = new Random(seed), noise = new Random(`${seed}~`), choices = { plan, noise };
  const { isPlanted = plan.chance(0.55) } = shape;
  const args = declaration.make(new ShapeDraw(choices, dimensions, shape), noise);
  const parts = args && isPlanted ? planted(declaration, args, choices) : undefined;
  return (parts && declaration.fitted(parts, noise)) ?? args;
}
