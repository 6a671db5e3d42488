// The entry point of the other tasks: `task.ts <name>` runs `tasks/<name>.ts`.
import { launch } from "./launch.ts";
import { ENTRY_POINTS } from "./offline/packages.ts";

const [name, ...args] = Deno.args;
await launch(`./tasks/${name}.ts`, name === "setup" ? [] : ENTRY_POINTS, args);
