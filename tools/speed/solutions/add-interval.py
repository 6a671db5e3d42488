class Solution:
    def insert(self, intervals: List[List[int]], added: List[int]) -> List[List[int]]:
        start, end = added
        before, after = [], []
        for low, high in intervals:
            if high < added[0]:
                before.append([low, high])
            elif low > added[1]:
                after.append([low, high])
            else:
                start, end = min(start, low), max(end, high)
        return before + [[start, end]] + after
