// The entry point of the other tasks: `main.ts <name>` runs `<name>.ts`.
import { launch } from "../kata/offline/launch.ts";
import { ENTRY_POINTS } from "../kata/offline/packages.ts";

const [name, ...args] = Deno.args;
await launch(new URL(`./${name}.ts`, import.meta.url), name === "setup" ? [] : ENTRY_POINTS, args);
