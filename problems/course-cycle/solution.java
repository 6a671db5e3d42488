// Depth-first search with three states. Meeting a node that is still being visited closes a cycle,
// and a finished one is known to lead to none. O(V + E) time and space.
class Solution {
    private static final int NEW = 0, ON_PATH = 1, FINISHED = 2;

    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) graph.add(new ArrayList<>());
        for (int[] edge : prerequisites) graph.get(edge[0]).add(edge[1]);
        int[] states = new int[numCourses];
        for (int course = 0; course < numCourses; course++) {
            if (hasCycle(graph, states, course)) return false;
        }
        return true;
    }

    private boolean hasCycle(List<List<Integer>> graph, int[] states, int course) {
        if (states[course] != NEW) return states[course] == ON_PATH;
        states[course] = ON_PATH;
        for (int needed : graph.get(course)) {
            if (hasCycle(graph, states, needed)) return true;
        }
        states[course] = FINISHED;
        return false;
    }
}
