import { assert, assertEquals } from "@std/assert";
import { filesUnder } from "../kata/system/files.ts";
import { deno } from "../kata/system/subprocess.ts";
import { Project } from "./support/project.ts";
import { FROG, frogThat } from "./support/solutions.ts";

/** Deno's own cache stays where it is, so that the tool is not compiled anew. */
const DENO_DIR: string = JSON.parse((await deno(["info", "--json"])).stdout).denoDir;

function judgeIn(project: Project) {
  const env = { XDG_CACHE_HOME: project.path("cache"), DENO_DIR };
  return async (...args: string[]) => {
    const { verdict, checked } = await project.json(["judge", "hop", ...args], { env });
    return `${verdict} ${verdict === "accepted" ? checked : ""}`;
  };
}

Deno.test("kept answers give the same verdict, and damaged or stale ones are made again", async () => {
  using project = new Project(["hop"]);
  const judge = judgeIn(project), file = project.write("a.ts", FROG);
  const first = await judge(file), entries = filesUnder(project.path("cache/kata"));
  assert(first.startsWith("accepted") && entries.length === 1, first);
  assertEquals(await judge(file), first);

  const whole = Deno.readTextFileSync(entries[0]);
  for (const damaged of [whole.replaceAll('"true"', '"false"'), whole.slice(0, 5000), ""]) {
    assert(damaged !== whole);
    Deno.writeTextFileSync(entries[0], damaged);
    assertEquals(await judge(file), first);
  }

  project.write("problems/hop/solution.ts", frogThat("if (stones.length === 40) return true;"));
  assertEquals(await judge(file), "wrong-answer ");
});

Deno.test("a second solution's kept answers go when its helper changes", async () => {
  using project = new Project(["hop"]);
  const judge = judgeIn(project), file = project.write("a.ts", FROG);
  project.write("other/odd.ts", "export const odd = 0;");
  const second = project.write(
    "other/b.ts",
    `import { odd } from "./odd.ts";\n${frogThat("if (stones.length === odd) return true;")}`,
  );
  const first = await judge(file, "--against", second);
  assert(first.startsWith("accepted"), first);
  assertEquals(await judge(file, "--against", second), first);
  project.write("other/odd.ts", "export const odd = 40;");
  assertEquals(await judge(file, "--against", second), "wrong-answer ");
});
