// `dp[mask]` is a smallest team that covers just those skills, as a mask of people. A person only
// adds bits, so rising order finishes a mask before it is read. Someone must have the first missing
// skill, so only they are tried. O(2^skills × people) time.
class Solution {
    private static final long UNREACHED = -1; // All 64 bits: larger than any team.

    public int[] smallestSufficientTeam(String[] req_skills, List<List<String>> people) {
        int n = people.size(), full = (1 << req_skills.length) - 1;
        List<String> skills = Arrays.asList(req_skills);
        int[] offers = new int[n];
        for (int person = 0; person < n; person++) {
            for (String skill : people.get(person)) offers[person] |= 1 << skills.indexOf(skill);
        }

        long[] dp = new long[full + 1];
        Arrays.fill(dp, UNREACHED);
        dp[0] = 0;
        for (int mask = 0; mask < full; mask++) {
            if (dp[mask] == UNREACHED) continue;
            int firstMissing = ~mask & (mask + 1);
            for (int person = 0; person < n; person++) {
                if ((offers[person] & firstMissing) == 0) continue;
                int wider = mask | offers[person];
                long team = dp[mask] | (1L << person);
                if (Long.bitCount(team) < Long.bitCount(dp[wider])) dp[wider] = team;
            }
        }
        return IntStream.range(0, n).filter(person -> ((dp[full] >> person) & 1) == 1).toArray();
    }
}
