// Depth-first search with three states. Meeting a node that is still being visited closes a cycle,
// and a finished one is known to lead to none. O(V + E) time and space.
class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> graph(numCourses);
        for (const auto& edge : prerequisites) graph[edge[0]].push_back(edge[1]);
        vector<State> states(numCourses, NEW);
        for (int course = 0; course < numCourses; course++) {
            if (hasCycle(graph, states, course)) return false;
        }
        return true;
    }

private:
    enum State { NEW, ON_PATH, FINISHED };

    bool hasCycle(const vector<vector<int>>& graph, vector<State>& states, int course) {
        if (states[course] != NEW) return states[course] == ON_PATH;
        states[course] = ON_PATH;
        for (int needed : graph[course]) {
            if (hasCycle(graph, states, needed)) return true;
        }
        states[course] = FINISHED;
        return false;
    }
};
