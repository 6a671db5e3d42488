import { TreeNode } from "@shared/nodes.ts";

/** Lists each piece with the turns that lead to it. O(n × depth). */
export function serialize(root: TreeNode | null): string {
  function lines(piece: TreeNode | null, turns: string): string[] {
    if (turns.length > 200) throw new RangeError("Too deep for brute force");
    if (!piece) return [];
    return [
      `${turns} ${piece.val}`,
      ...lines(piece.left, `${turns}L`),
      ...lines(piece.right, `${turns}R`),
    ];
  }
  return lines(root, "").join(";");
}

export function deserialize(data: string): TreeNode | null {
  const values = new Map(
    data.split(";").filter(Boolean).map((line) => line.split(" ") as [string, string]),
  );
  const built = (turns: string): TreeNode | null =>
    values.has(turns)
      ? new TreeNode(Number(values.get(turns)), built(`${turns}L`), built(`${turns}R`))
      : null;
  return built("");
}
