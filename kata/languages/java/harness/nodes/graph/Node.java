import java.util.*;

public class Node {
    int val;
    List<Node> neighbors = new ArrayList<>();
    Node() {}
    Node(int val) { this.val = val; }
    Node(int val, List<Node> neighbors) { this.val = val; this.neighbors = neighbors; }
}
