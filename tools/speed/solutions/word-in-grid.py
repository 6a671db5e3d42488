class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        if Counter(word) - Counter(free.values()):
            return False

        def spells(r, c, i):
            if free.get((r, c)) != word[i]:
                return False
            del free[r, c]
            sides = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            found = i + 1 == len(word) or any(spells(*side, i + 1) for side in sides)
            free[r, c] = word[i]
            return found

        return any(spells(r, c, 0) for r, c in list(free))
