// The entry point of `kata`. It imports no package, so it can still run when JSR is out of reach.
import { launch } from "./offline/launch.ts";

await launch(new URL("./cli/cli.ts", import.meta.url), ["@std/path"]);
