/** The fixtures as a small course: with a lesson, LeetCode's numbers, and a set that has `hop`. */
import { finishBackups } from "../../kata/practice/repository.ts";
import { Project } from "./project.ts";

const LESSON = `# One pass

Look at each item once.

## Template

\`\`\`ts
for (const x of xs);
\`\`\`

\`\`\`python
for x in xs: pass
\`\`\`

## Katas

1. [hop](../../problems/hop/README.md) (easy)
`;

export function courseProject() {
  const project = new Project();
  project.write("docs/patterns/one-pass.md", LESSON);
  project.write("problems/sets.json", JSON.stringify({ blind75: { leetcode: [9001, 9002] } }));
  project.edit("problems/hop/README.md", /$/, "\nLeetCode problem 9001. Its slug is `frog-hop`.\n");
  project.edit(
    "problems/max-of/README.md",
    /\n\n(Track .*\n\n)?/,
    "\n\nTrack 1: Fixtures, step 2.\n\n",
  );
  for (const id of ["hop", "max-of"]) {
    const link = "Pattern: [one pass](../../../docs/patterns/one-pass.md).";
    project.edit(`problems/${id}/spoilers/editorial.md`, /\n\n(Pattern.*\n\n)?/, `\n\n${link}\n\n`);
  }
  return project;
}

/** Calls actions in this process, and waits for the commits that they ask for. */
export function act(project: Project, steps: () => unknown) {
  return project.act(async () => {
    try {
      await steps();
    } finally {
      await finishBackups();
    }
  });
}
