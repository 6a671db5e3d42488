from collections import defaultdict


class Solution:
    # Union-find over the accounts: each is joined to the first that had one of its addresses. Then
    # the addresses are grouped by root. O(n log n) time, O(n) space.
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        parent = list(range(len(accounts)))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        owners: dict[str, int] = {}
        for index, (_, *emails) in enumerate(accounts):
            for email in emails:
                parent[find(index)] = find(owners.setdefault(email, index))
        groups = defaultdict(list)
        for email, owner in owners.items():
            groups[find(owner)].append(email)
        return [[accounts[root][0], *sorted(emails)] for root, emails in groups.items()]
