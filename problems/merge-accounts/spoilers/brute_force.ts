/** Compares each account with every person so far, and merges all that it meets. O(n²) time. */
export function accountsMerge(accounts: string[][]): string[][] {
  if (accounts.length > 200) throw new RangeError("Too large for the brute force");
  let people: { name: string; emails: string[] }[] = [];
  for (const [name, ...emails] of accounts) {
    const met = people.filter((person) => person.emails.some((email) => emails.includes(email)));
    people = people.filter((person) => !met.includes(person));
    people.push({ name, emails: emails.concat(...met.map((person) => person.emails)) });
  }
  return people.map(({ name, emails }) => [name, ...[...new Set(emails)].sort()]);
}
