import { defineProblem, list, LOWERCASE, only, unordered, word } from "@shared/authoring/schema.ts";

const text = word(LOWERCASE + LOWERCASE.toUpperCase() + "0123456789_@.", [1, 30]);
const isAddress = (one: string): boolean => /^\w+(\.\w+)*@\w+(\.\w+)+$/.test(one);

const account = only(
  list(text, [2, 10]),
  "a name of letters, and then addresses such as user@host.end",
  ([name, ...addresses]) => /^[a-z]+$/i.test(name) && addresses.every(isAddress),
  ([name, ...addresses]) => [
    name.replace(/[^a-z]/gi, "a"),
    ...addresses.map((one) =>
      isAddress(one) ? one : one.replace(/\W/g, "_").slice(0, 25) + "@x.io"
    ),
  ],
);

function namesAgree(accounts: string[][]): boolean {
  const names = new Map<string, string>();
  for (const [name, ...addresses] of accounts) for (const one of addresses) names.set(one, name);
  return accounts.every(([name, ...addresses]) =>
    addresses.every((one) => names.get(one) === name)
  );
}

export const problem = defineProblem({
  id: "merge-accounts",
  title: "Merge Accounts",
  entry: "accountsMerge",
  doc: "One account for each person, in any order: the name, and then the sorted addresses.",
  input: { accounts: list(account, [1, 1000]) },
  output: unordered(list(list(word()))),
  javaLists: ["accounts", "return"],
  promise: "accounts that share an address have the same name",
  where: ({ accounts }) => namesAgree(accounts),
  repair: ({ accounts }) => ({ accounts: accounts.map((one) => one.with(0, accounts[0][0])) }),
  time: { accepted: "O(n log n)", steps: ({ accounts }) => accounts.flat().length },
});
