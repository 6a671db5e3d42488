/** The names that LeetCode preloads, and which packages a solution needs for them. */
import { outlineOf } from "./outline.ts";

/** From shared/nodes.ts. */
export const NODE_NAMES = ["ListNode", "TreeNode"];

/** As in shared/preloaded.ts, which the supplied tests have no permission to load. */
export const CONTAINERS: Record<string, string[]> = {
  "npm:@datastructures-js/deque@1.0.8": ["Deque"],
  "npm:@datastructures-js/heap@4.3.7": ["Heap", "MaxHeap", "MinHeap"],
  "npm:@datastructures-js/priority-queue@6.3.5": [
    "MaxPriorityQueue",
    "MinPriorityQueue",
    "PriorityQueue",
  ],
  "npm:@datastructures-js/queue@4.3.0": ["Queue"],
};
export const PACKAGE_NAMES = Object.values(CONTAINERS).flat();
export const LODASH = "npm:lodash@4.17.21";

export const isLodash = (specifier: string): boolean => /^(npm:)?lodash(@[^/]+)?$/.test(specifier);

export function isPackage(specifier: string): boolean {
  return specifier === "@shared/preloaded.ts" || isLodash(specifier) ||
    /^(npm:)?@datastructures-js\/(deque|heap|priority-queue|queue)(@[^/]+)?$/.test(specifier);
}

/** A module at such a URL needs no permission, and its packages are fetched only if it is imported. */
const urlOf = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;
const CONTAINER_EXPORTS = Object.entries(CONTAINERS)
  .map(([from, names]) => `export { ${names} } from "${from}";`).join("");

/** The URLs of the modules whose exports these files import, or use and do not define. */
export function packagesFor(texts: string[]): string[] {
  const outlines = texts.map(outlineOf);
  const imported = outlines.flatMap(({ specifiers }) => specifiers.filter(isPackage));
  const isUsed = (name: string): boolean =>
    outlines.some(({ free, undeclared }) => free.has(name) && !undeclared.has(name));
  return [
    ...PACKAGE_NAMES.some(isUsed) || !imported.every(isLodash) ? [urlOf(CONTAINER_EXPORTS)] : [],
    ...isUsed("_") || imported.some(isLodash)
      ? [urlOf(`export { default as _ } from "${LODASH}";`)]
      : [],
  ];
}

export const needsPackages = (text: string): boolean => packagesFor([text]).length > 0;
