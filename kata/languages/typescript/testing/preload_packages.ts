/** As `preload_nodes.ts`, with LeetCode's queues and heaps too. */
import * as packages from "@shared/preloaded.ts";
import "./preload_nodes.ts";

Object.assign(globalThis, packages);
