from collections import deque


class Solution:
    """Kahn's algorithm: take any node with no unmet prerequisite, and lower the in-degree of those
    that need it. Nodes in a cycle never reach 0. O(V + E) time and space.
    """

    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(numCourses)]
        indegree = [0] * numCourses
        for course, needed in prerequisites:
            graph[needed].append(course)
            indegree[course] += 1

        queue = deque(course for course in range(numCourses) if indegree[course] == 0)
        order = []
        while queue:
            taken = queue.popleft()
            order.append(taken)
            for course in graph[taken]:
                indegree[course] -= 1
                if indegree[course] == 0:
                    queue.append(course)
        return order if len(order) == numCourses else []
