import { defineProblem, int, list, size, tree } from "@shared/authoring/schema.ts";

/**
 * An inorder that goes with `preorder`: a piece is listed once its left side is done, which is when
 * the next piece is not before it in `wanted`. If `wanted` goes with `preorder`, this returns it.
 */
function nearestInorder(preorder: number[], wanted: number[]): number[] {
  const places = new Map(wanted.map((value, place) => [value, place]));
  const placeOf = (value: number): number => places.get(value) ?? value;
  const open: number[] = [], inorder: number[] = [];
  for (const value of preorder) {
    while (open.length > 0 && placeOf(open.at(-1)!) < placeOf(value)) inorder.push(open.pop()!);
    open.push(value);
  }
  return inorder.concat(open.reverse());
}

const values = list(int(-3000, 3000), size(1, 3000), { distinct: true });

export const problem = defineProblem({
  id: "build-tree",
  title: "Build a Tree",
  entry: "buildTree",
  doc: "The root of the tree that has these values in preorder and in inorder.",
  input: { preorder: values, inorder: values },
  where: ({ preorder, inorder }) =>
    nearestInorder(preorder, inorder).every((value, i) => value === inorder[i]),
  promise: "both lists come from one tree",
  repair: ({ preorder, inorder }) => ({ preorder, inorder: nearestInorder(preorder, inorder) }),
  output: tree(int()),
  time: { accepted: "O(n²)", followUp: "O(n)", steps: ({ preorder }) => preorder.length ** 2 },
});
