package kata;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes and follows the nodes of one class, which may be the learner's own. */
final class NodeClass {
    private static final Map<Class<?>, NodeClass> KNOWN = new HashMap<>();
    private static final Map<String, List<String>> LINKS = Map.of(
        "linked", List.of("next"),
        "list-node", List.of("next"),
        "random-linked", List.of("next", "random"),
        "tree", List.of("left", "right"),
        "tree-node", List.of("left", "right"),
        "graph", List.of("neighbors"),
        "n-ary", List.of("children"));

    private final Constructor<?> constructor;
    private final Object[] zeros;
    private final Field val;
    private final List<Field> links = new ArrayList<>();
    /** Whether the links are the items of one list. */
    final boolean hasList;

    static boolean isStructure(String shape) {
        return LINKS.containsKey(shape);
    }

    static NodeClass of(Class<?> type, String shape) {
        if (!KNOWN.containsKey(type)) KNOWN.put(type, new NodeClass(type, shape));
        return KNOWN.get(type);
    }

    private NodeClass(Class<?> type, String shape) {
        val = field(type, "val");
        for (String name : LINKS.get(shape)) links.add(field(type, name));
        hasList = shape.equals("graph") || shape.equals("n-ary");
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (other.getParameterCount() < shortest.getParameterCount()) shortest = other;
        }
        (constructor = shortest).setAccessible(true);
        Class<?>[] params = constructor.getParameterTypes();
        zeros = new Object[params.length];
        for (int i = 0; i < zeros.length; i++) zeros[i] = Array.get(Array.newInstance(params[i], 1), 0);
    }

    private static Field field(Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException missing) {
            throw new Fault("runtime-error", "A node needs the field " + name + ", which " + type.getSimpleName() + " lacks");
        }
    }

    Object make(Object value) throws ReflectiveOperationException {
        Object node = constructor.newInstance(zeros);
        val.set(node, Values.toLive(val.getType(), "number", value, null));
        if (hasList) links.get(0).set(node, new ArrayList<>());
        return node;
    }

    long value(Object node) throws ReflectiveOperationException {
        return ((Number) val.get(node)).longValue();
    }

    List<?> links(Object node) throws ReflectiveOperationException {
        List<Object> targets = new ArrayList<>(2);
        for (Field link : links) targets.add(link.get(node));
        if (!hasList) return targets;
        return targets.get(0) == null ? List.of() : (List<?>) targets.get(0);
    }

    /** In a list, it adds the link at the end. */
    @SuppressWarnings("unchecked")
    void link(Object node, int index, Object target) throws ReflectiveOperationException {
        if (hasList) ((List<Object>) links.get(0).get(node)).add(target);
        else links.get(index).set(node, target);
    }
}
