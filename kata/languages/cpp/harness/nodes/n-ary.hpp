struct Node {
    int val;
    vector<Node*> children;
    Node(int val = 0, vector<Node*> children = {}) : val(val), children(children) {}
};
