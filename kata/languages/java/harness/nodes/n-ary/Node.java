import java.util.*;

public class Node {
    int val;
    List<Node> children = new ArrayList<>();
    Node() {}
    Node(int val) { this.val = val; }
    Node(int val, List<Node> children) { this.val = val; this.children = children; }
}
