from collections import defaultdict


class Solution:
    """Anagrams have the same letter counts, so those are the key of a hash map of groups. O(n k)
    time and space, for n words of k letters.
    """

    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for word in strs:
            counts = [0] * 26
            for letter in word:
                counts[ord(letter) - ord("a")] += 1
            groups[tuple(counts)].append(word)
        return list(groups.values())
