/** The linked lists, trees, tries and graphs in reach, as one figure. */
import type { Link, LinkedNode } from "@shared/authoring/drawing/figure.ts";
import type { Value } from "../../languages/trace.ts";
import { entriesIn } from "./history.ts";
import type { Moment } from "./moment.ts";

/** By the name of the member. Any other that holds one node is a list's `next`. */
const LINK_KINDS: [RegExp, Link["kind"]][] = [
  [/^l(eft)?$/, "left"],
  [/^r(ight)?$/, "right"],
  [/^(pre|rand|par|back|fail|old)/, "extra"],
  [/neighbo|adj|edges/, "arrow"],
];

/** Each `to` is the id of a structure. */
function linksOf(moment: Moment, id: number): Link[] {
  const node = moment.structure(id),
    bare = (key: Value): string => moment.text(key).replaceAll('"', "");
  return (node ? entriesIn(node) : []).flatMap(([member, value]): Link[] => {
    const target = moment.structure(value), name = bare(member);
    const [, kind] = LINK_KINDS.find(([names]) => names.test(name)) ?? [];
    if (moment.isNode(value)) {
      const isLetter = name.length === 1 && /dict|Map|Object/.test(node!.type);
      const to = value as number;
      return [isLetter ? { kind: "child", to, label: name } : { kind: kind ?? "next", to }];
    }
    const isKeyed = target?.keys || target?.items.some((item) => typeof item === "string");
    return (target ? entriesIn(target) : []).filter(([, item]) => moment.isNode(item))
      .map(([key, to]) => ({
        kind: kind === "arrow" ? kind : "child",
        to: to as number,
        label: isKeyed ? bare(key) : undefined,
      }));
  });
}

/** The nodes that `values` reach, the oldest first. `names` has the variables that point to each. */
export function nodesInReach(
  moment: Moment,
  values: Value[],
  names: Map<Value, string[]>,
): LinkedNode[] {
  const reached = new Set(values), { before } = moment;
  for (const value of reached) {
    const { keys = [], items = [] } = moment.structure(value) ?? {};
    for (const inner of [...keys, ...items]) if (typeof inner === "number") reached.add(inner);
  }
  const ids = ([...reached].filter((value) => moment.isNode(value)) as number[]).sort((a, b) =>
    a - b
  );
  return ids.map((id) => {
    const old = before.structure(id), oldLinks = linksOf(before, id);
    return {
      text: moment.label(id).slice(0, 14),
      changed: old && old !== moment.structure(id),
      pointers: names.get(id) ?? [],
      links: linksOf(moment, id).map((link) => ({
        ...link,
        to: ids.indexOf(link.to),
        changed: old && !oldLinks.some(({ to, kind }) => to === link.to && kind === link.kind),
      })),
    };
  });
}
