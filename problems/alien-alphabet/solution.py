from collections import deque


class Solution:
    """Two neighbouring words give at most one edge, at their first difference. Kahn's algorithm
    then sorts the letters, and leaves out those in a cycle. O(total length) time.
    """

    def alienOrder(self, words: list[str]) -> str:
        graph: dict[str, list[str]] = {letter: [] for word in words for letter in word}
        indegree = dict.fromkeys(graph, 0)
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    graph[a].append(b)
                    indegree[b] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""

        queue = deque(letter for letter in graph if indegree[letter] == 0)
        order = []
        while queue:
            letter = queue.popleft()
            order.append(letter)
            for later in graph[letter]:
                indegree[later] -= 1
                if indegree[later] == 0:
                    queue.append(later)
        return "".join(order) if len(order) == len(graph) else ""
