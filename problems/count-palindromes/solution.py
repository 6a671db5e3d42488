class Solution:
    """Each palindrome has one centre, and each step outwards from a centre finds one more. O(n²)
    time, O(1) space.
    """

    def countSubstrings(self, s: str) -> int:
        def expand(left: int, right: int) -> int:
            count = 0
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
            return count

        return sum(expand(centre, centre) + expand(centre, centre + 1) for centre in range(len(s)))
