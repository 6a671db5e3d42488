from collections import deque


class Solution:
    """One breadth-first search serves both tasks. Cells leave the queue nearest first, so a
    distance is final when it is set. O(n m L) time for words of L letters, O(n m) space.
    """

    def escapeLair(self, task: int, codes: list[list[str]], row: int, col: int, card: str) -> int:
        def is_open(code: str) -> bool:
            letters = iter(card)  # Each `in` reads on from the last match.
            return all(letter in letters for letter in code)

        rows, cols = len(codes), len(codes[0])
        distance = {(row - 1, col - 1): 1}
        queue = deque([(row - 1, col - 1)])
        while queue:
            r, c = queue.popleft()
            if not is_open(codes[r][c]):
                continue
            if task == 2 and (r in (0, rows - 1) or c in (0, cols - 1)):
                return distance[r, c]
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in distance:
                    distance[nr, nc] = distance[r, c] + 1
                    queue.append((nr, nc))
        return len(distance)
