// Union-find over the accounts: each is joined to the first that had one of its addresses. Then
// the addresses are grouped by root. O(n log n) time, O(n) space.
class Solution {
    public List<List<String>> accountsMerge(List<List<String>> accounts) {
        int[] parent = IntStream.range(0, accounts.size()).toArray();
        Map<String, Integer> owners = new TreeMap<>(); // Ordered, so each group comes out sorted.
        for (int i = 0; i < accounts.size(); i++) {
            List<String> account = accounts.get(i);
            for (String email : account.subList(1, account.size())) {
                Integer owner = owners.putIfAbsent(email, i);
                if (owner != null) parent[find(parent, i)] = find(parent, owner);
            }
        }
        Map<Integer, List<String>> groups = new HashMap<>();
        owners.forEach((email, owner) -> {
            int root = find(parent, owner);
            List<String> group = groups.computeIfAbsent(root, k -> new ArrayList<>());
            if (group.isEmpty()) group.add(accounts.get(owner).get(0));
            group.add(email);
        });
        return new ArrayList<>(groups.values());
    }

    private int find(int[] parent, int node) {
        if (parent[node] != node) parent[node] = find(parent, parent[node]);
        return parent[node];
    }
}
