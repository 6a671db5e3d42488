class Solution:
    """Depth-first search with three states. Meeting a node that is still being visited closes a
    cycle, and a finished one is known to lead to none. O(V + E) time and space.
    """

    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        graph: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            graph[course].append(needed)
        on_path: set[int] = set()
        finished: set[int] = set()

        def has_cycle(course: int) -> bool:
            if course in on_path:
                return True
            if course in finished:
                return False
            on_path.add(course)
            for needed in graph[course]:
                if has_cycle(needed):
                    return True
            on_path.remove(course)
            finished.add(course)
            return False

        return not any(has_cycle(course) for course in range(numCourses))
