from collections import defaultdict, deque


class Solution:
    # Breadth-first search over the words. Those that differ in one letter share a pattern such as
    # "co*d", so a map of patterns gives the neighbours. O(n × L²) time and space.
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        matches = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                matches[pattern].append(word)
        seen = {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for pattern in patterns(word):
                for neighbour in matches.pop(pattern, []):
                    if neighbour not in seen:
                        seen.add(neighbour)
                        queue.append((neighbour, length + 1))
        return 0
