package kata;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Builds one case's nodes from tables, and writes them as one. See `Table` in kata/runners/node_table.ts. */
final class Nodes {
    private final List<Object> given = new ArrayList<>(), kept = new ArrayList<>();

    private Object at(Object number) {
        return given.get(((Long) number).intValue());
    }

    Object build(NodeClass type, Map<?, ?> table) throws ReflectiveOperationException {
        int start = given.size(), index = 0;
        for (Object value : (List<?>) table.get("values")) given.add(type.make(value));
        if ((Boolean) table.get("kept")) kept.addAll(given.subList(start, given.size()));
        for (Object links : (List<?>) table.get("links")) {
            List<?> pairs = (List<?>) links;
            for (int i = 0; i < pairs.size(); i += 2) type.link(at(pairs.get(i)), index, at(pairs.get(i + 1)));
            index++;
        }
        return at(table.get("first"));
    }

    String tableOf(NodeClass type, Object first) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>();
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        for (Object node : kept) number(node, nodes, numbers);
        int start = number(first, nodes, numbers);
        List<Long> values = new ArrayList<>();
        List<List<Integer>> links = List.of(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < nodes.size(); i++) {
            values.add(type.value(nodes.get(i)));
            List<?> targets = type.links(nodes.get(i));
            for (int j = 0; j < targets.size(); j++) {
                if (targets.get(j) == null) continue;
                links.get(type.hasList ? 0 : j).addAll(List.of(i, number(targets.get(j), nodes, numbers)));
            }
        }
        return "{\"first\":" + start + ",\"values\":" + values + ",\"links\":" + links + "}";
    }

    private static int number(Object node, List<Object> nodes, Map<Object, Integer> numbers) {
        if (numbers.putIfAbsent(node, nodes.size()) == null) nodes.add(node);
        return numbers.get(node);
    }
}
