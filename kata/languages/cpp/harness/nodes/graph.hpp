struct Node {
    int val;
    vector<Node*> neighbors;
    Node(int val = 0, vector<Node*> neighbors = {}) : val(val), neighbors(neighbors) {}
};
