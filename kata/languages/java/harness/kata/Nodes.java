package kata;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.*;

/** Reads and writes the nodes of one class, which may be the learner's own. See `Table` in kata/languages/calling/tables.ts. */
final class Nodes {
    private static final Map<Class<?>, Nodes> KNOWN = new HashMap<>();
    private static final String[] LAYOUTS = {"val neighbors", "val children", "val left right", "val next random", "val next"};

    private final Field val;
    private final List<Field> links;
    private Constructor<?> constructor;
    /** The input's, by their numbers. */
    private final List<Object> given = new ArrayList<>(Collections.singleton(null));

    /** Null if it is no class of nodes. */
    static Nodes of(Class<?> type) {
        for (int i = 0; i < LAYOUTS.length && !KNOWN.containsKey(type); i++) {
            try {
                List<Field> fields = new ArrayList<>();
                for (String name : LAYOUTS[i].split(" ")) fields.add(type.getDeclaredField(name));
                KNOWN.put(type, new Nodes(type, fields));
            } catch (NoSuchFieldException missing) { /* Another layout may fit. */ }
        }
        return KNOWN.get(type);
    }

    private Nodes(Class<?> type, List<Field> fields) {
        for (Field field : fields) field.setAccessible(true);
        val = fields.remove(0);
        links = fields;
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (constructor == null || other.getParameterCount() < constructor.getParameterCount()) constructor = other;
        }
        constructor.setAccessible(true);
    }

    Object read(Words words) throws ReflectiveOperationException {
        Class<?>[] params = constructor.getParameterTypes();
        Object[] zeros = new Object[params.length];
        for (int i = 0; i < zeros.length; i++) zeros[i] = Array.get(Array.newInstance(params[i], 1), 0);
        int first = words.count(), start = words.count();
        given.subList(start, given.size()).clear();
        for (int left = words.count(); left > 0; left--) {
            given.add(constructor.newInstance(zeros));
            val.set(given.get(given.size() - 1), words.read(val.getType()));
        }
        words.count();
        for (Object node : given.subList(start, given.size())) {
            for (Field link : links) link.set(node, Iterable.class.isAssignableFrom(link.getType()) ? readList(words) : given.get(words.count()));
        }
        return given.get(first);
    }

    private List<Object> readList(Words words) {
        List<Object> list = new ArrayList<>();
        for (int left = words.count(); left > 0; left--) list.add(given.get(words.count()));
        return list;
    }

    /** With `keepsNodes`, the table starts with the input's nodes. */
    String tableOf(Object first, boolean keepsNodes) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>(), values = new ArrayList<>(), targets = new ArrayList<>();
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        for (Object node : keepsNodes ? given : given.subList(0, 1)) number(node, nodes, numbers);
        Object start = number(first, nodes, numbers);
        for (int i = 1; i < nodes.size(); i++) {
            values.add(val.get(nodes.get(i)));
            for (Field link : links) targets.add(number(link.get(nodes.get(i)), nodes, numbers));
        }
        return "{\"start\":1,\"first\":" + start + ",\"values\":" + values + ",\"links\":" + targets + "}";
    }

    /** Of a node, or of each in a list. */
    private static Object number(Object link, List<Object> nodes, Map<Object, Integer> numbers) {
        if (link instanceof Collection<?> list) return list.stream().map(node -> number(node, nodes, numbers)).toList();
        Integer known = numbers.putIfAbsent(link, nodes.size());
        if (known == null) nodes.add(link);
        return known == null ? nodes.size() - 1 : known;
    }
}
