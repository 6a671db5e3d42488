class Solution:
    def checkValidString(self, s: str) -> bool:
        # Keeps the fewest and the most brackets that can be open. O(n) time.
        fewest = most = 0
        for char in s:
            fewest += 1 if char == "(" else -1
            most += -1 if char == ")" else 1
            if most < 0:
                return False
            fewest = max(fewest, 0)
        return fewest == 0
