/** The solution's thread, where the first one has too small a stack. */
import { workerData } from "node:worker_threads";
import { serve } from "./serve.ts";

// A copy, since the solution can import `workerData` too.
const setup = { ...workerData };
delete workerData.state;
serve(setup);
