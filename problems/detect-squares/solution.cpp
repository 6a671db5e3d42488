// The opposite corner fixes the other two, whose copies are looked up. O(n) for count.
class DetectSquares {
    unordered_map<int, unordered_map<int, int>> copies;
    vector<pair<int, int>> points;

public:
    void add(vector<int> point) {
        copies[point[0]][point[1]]++;
        points.emplace_back(point[0], point[1]);
    }

    int count(vector<int> point) {
        int x = point[0], y = point[1], squares = 0;
        for (auto [otherX, otherY] : points) {
            if (otherX == x || abs(otherX - x) != abs(otherY - y)) continue;
            squares += copies[otherX][y] * copies[x][otherY];
        }
        return squares;
    }
};
