import { UnionFind } from "@shared/union_find.ts";

/**
 * Union-find over the accounts: each is joined to the first that had one of its addresses. Then the
 * addresses are grouped by root. O(n log n) time for the sorting, and O(n) space.
 */
export function accountsMerge(accounts: string[][]): string[][] {
  const people = new UnionFind(accounts.length), owners = new Map<string, number>();
  for (const [index, [, ...emails]] of accounts.entries()) {
    for (const email of emails) {
      if (owners.has(email)) people.union(owners.get(email)!, index);
      else owners.set(email, index);
    }
  }
  const groups = Map.groupBy(owners.keys(), (email) => people.find(owners.get(email)!));
  return [...groups].map(([root, emails]) => [accounts[root][0], ...emails.sort()]);
}
