// Kahn's algorithm: take any node with no unmet prerequisite, and lower the in-degree of those that
// need it. Nodes in a cycle never reach 0. O(V + E) time and space.
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> graph(numCourses);
        vector<int> indegree(numCourses), order;
        for (const auto& edge : prerequisites) {
            graph[edge[1]].push_back(edge[0]);
            indegree[edge[0]]++;
        }
        queue<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (indegree[course] == 0) ready.push(course);
        }
        while (!ready.empty()) {
            int taken = ready.front();
            ready.pop();
            order.push_back(taken);
            for (int course : graph[taken]) {
                if (--indegree[course] == 0) ready.push(course);
            }
        }
        return ssize(order) == numCourses ? order : vector<int>{};
    }
};
