// The entry point of `kata`. It imports no package, so it can still run when JSR is out of reach.
import { launch } from "./launch.ts";

await launch("./cli.ts", ["@std/path"]);
