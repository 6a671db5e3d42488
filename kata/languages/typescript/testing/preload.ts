/** Runs before each of the learner's test files. own_tests.ts puts the arguments in the URL. */
import { importAll, preload } from "@shared/authoring/loading/entry.ts";

const [packages, signature] = JSON.parse(decodeURIComponent(import.meta.url.split("?")[1]));
preload(await importAll(packages), signature);
