package kata;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Lists, trees and graphs from their JSON, and back. NODE_SHAPES in shared/authoring/declaration/shape.ts has each form. */
final class Nodes {
    /** A tree may share a subtree, so only its size can show that it loops. */
    private static final int MOST_TREE_NODES = 1_000_000;

    /** Returns the first node, or null. */
    static Object build(Class<?> nodeClass, String shape, List<?> items) throws ReflectiveOperationException {
        NodeClass type = NodeClass.of(nodeClass, shape);
        List<Object> nodes = new ArrayList<>();
        for (int i = 0, parents = 0; i < items.size(); i++) {
            Object item = items.get(i);
            if (item == null) {
                parents++;
                continue;
            }
            Object node = type.make(shape.equals("graph") ? i + 1 : item instanceof List<?> pair ? pair.get(0) : item);
            nodes.add(node);
            if (i == 0 || shape.equals("graph")) continue;
            if (shape.equals("tree")) type.link(nodes.get((i - 1) / 2), (i - 1) % 2, node);
            else type.link(nodes.get(shape.equals("n-ary") ? parents - 1 : i - 1), 0, node);
        }
        for (int i = 0; i < items.size() && items.get(i) instanceof List<?> row; i++) {
            if (shape.equals("graph")) {
                for (Object to : row) type.link(nodes.get(i), 0, nodes.get(((Long) to).intValue() - 1));
            } else if (row.get(1) instanceof Long to) type.link(nodes.get(i), 1, nodes.get(to.intValue()));
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    /** Every node that the links lead to, nearest first. A list's come in their order. */
    static List<Object> reachable(String shape, Object start) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>();
        if (start == null) return nodes;
        NodeClass type = NodeClass.of(start.getClass(), shape);
        nodes.add(start);
        Map<Object, Integer> seen = indices(nodes);
        for (int i = 0; i < nodes.size(); i++) {
            for (Object to : type.links(nodes.get(i))) {
                if (to != null && seen.put(to, 0) == null) nodes.add(to);
            }
        }
        return nodes;
    }

    static Map<Object, Integer> indices(List<Object> nodes) {
        Map<Object, Integer> indices = new IdentityHashMap<>();
        for (Object node : nodes) indices.put(node, indices.size());
        return indices;
    }

    /** The plain value of the structure that starts at a node. Throws `Misfit`. */
    static List<Object> plain(String shape, Object start) throws ReflectiveOperationException {
        if (start == null) return List.of();
        NodeClass type = NodeClass.of(start.getClass(), shape);
        if (shape.equals("graph")) return plainGraph(type, start);
        if (shape.endsWith("linked")) return plainList(type, start, shape.equals("random-linked"));
        return plainTree(type, start, shape.equals("n-ary"));
    }

    private static List<Object> plainList(NodeClass type, Object head, boolean hasRandom)
        throws ReflectiveOperationException {
        Map<Object, Integer> indices = new IdentityHashMap<>();
        for (Object node = head; node != null; node = type.links(node).get(0)) {
            if (indices.put(node, indices.size()) != null) throw new Misfit("a list that loops");
        }
        List<Object> items = new ArrayList<>();
        for (Object node = head; node != null; node = type.links(node).get(0)) {
            Object to = hasRandom ? type.links(node).get(1) : null;
            if (to != null && !indices.containsKey(to)) throw new Misfit("a random pointer to a node outside the list");
            items.add(hasRandom ? new Object[] {type.value(node), indices.get(to)} : type.value(node));
        }
        return items;
    }

    /** Level by level. An n-ary tree has a null before each node's children. */
    private static List<Object> plainTree(NodeClass type, Object root, boolean isNary)
        throws ReflectiveOperationException {
        List<Object> places = new ArrayList<>(List.of(root));
        int kept = 0;
        for (int i = 0; i < places.size(); i++) {
            Object node = places.get(i);
            if (node == null) continue;
            places.set(i, type.value(node));
            kept = i + 1;
            if (isNary) places.add(null);
            places.addAll(type.links(node));
            if (places.size() > 2 * MOST_TREE_NODES + 1) throw new Misfit("a tree that loops, or has over a million nodes");
        }
        return places.subList(0, kept);
    }

    private static List<Object> plainGraph(NodeClass type, Object start) throws ReflectiveOperationException {
        if (type.value(start) != 1) throw new Misfit("node " + type.value(start) + " in place of node 1");
        List<Object> nodes = reachable("graph", start);
        Object[] rows = new Object[nodes.size()];
        for (Object node : nodes) {
            long at = type.value(node) - 1;
            if (at < 0 || at >= rows.length || rows[(int) at] != null) {
                throw new Misfit("a graph whose nodes are not numbered 1 to n, once each");
            }
            List<Object> row = new ArrayList<>();
            for (Object to : type.links(node)) row.add(to == null ? null : type.value(to));
            rows[(int) at] = row;
        }
        return List.of(rows);
    }
}
