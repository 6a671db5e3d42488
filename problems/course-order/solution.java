// Kahn's algorithm: take any node with no unmet prerequisite, and lower the in-degree of those that
// need it. Nodes in a cycle never reach 0. O(V + E) time and space.
class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) graph.add(new ArrayList<>());
        int[] indegree = new int[numCourses], order = new int[numCourses];
        for (int[] edge : prerequisites) {
            graph.get(edge[1]).add(edge[0]);
            indegree[edge[0]]++;
        }
        Queue<Integer> queue = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (indegree[course] == 0) queue.add(course);
        }
        int size = 0;
        while (!queue.isEmpty()) {
            int taken = queue.remove();
            order[size++] = taken;
            for (int course : graph.get(taken)) {
                if (--indegree[course] == 0) queue.add(course);
            }
        }
        return size == numCourses ? order : new int[0];
    }
}
