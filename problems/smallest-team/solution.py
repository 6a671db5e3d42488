class Solution:
    """`dp[mask]` is a smallest team that covers just those skills. A person only adds bits, so
    rising order finishes a mask before it is read. Someone must have the first missing skill, so
    only they are tried. O(2^skills × people) moves.
    """

    def smallestSufficientTeam(self, req_skills: list[str], people: list[list[str]]) -> list[int]:
        bit = {skill: 1 << i for i, skill in enumerate(req_skills)}
        offers = [sum(bit[skill] for skill in skills) for skills in people]
        full = (1 << len(req_skills)) - 1
        dp: dict[int, list[int]] = {0: []}
        for mask in range(full):
            if mask not in dp:
                continue
            first_missing = ~mask & (mask + 1)
            for person, offer in enumerate(offers):
                if not offer & first_missing:
                    continue
                wider = mask | offer
                if wider not in dp or len(dp[mask]) + 1 < len(dp[wider]):
                    dp[wider] = [*dp[mask], person]
        return dp[full]
