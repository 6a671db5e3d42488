from collections import Counter


class DetectSquares:
    # The opposite corner fixes the other two, whose copies are looked up. O(n) for count.
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        x, y = point
        self.copies[x, y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(
            copies * self.copies[other_x, y] * self.copies[x, other_y]
            for (other_x, other_y), copies in self.copies.items()
            if abs(other_x - x) == abs(other_y - y) != 0
        )
