package kata;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Between the judge's plain values and those that a solution sees. A shape is that of the items, for a list. */
final class Values {
    private static final int LONGEST_ANSWER = 16 << 20;

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType generic) return (Class<?>) generic.getRawType();
        if (type instanceof GenericArrayType array) return classOf(array.getGenericComponentType()).arrayType();
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    /** A value of whatever type the solution asks for. */
    static Object toLive(Type type, String shape, Object value, Nodes nodes) throws ReflectiveOperationException {
        Class<?> wanted = classOf(type);
        if (value instanceof List<?> items) {
            if (wanted.isArray()) {
                Type itemType = type instanceof GenericArrayType array ? array.getGenericComponentType() : wanted.componentType();
                Object array = Array.newInstance(wanted.componentType(), items.size());
                for (int i = 0; i < items.size(); i++) Array.set(array, i, toLive(itemType, shape, items.get(i), nodes));
                return array;
            }
            if (wanted.isAssignableFrom(ArrayList.class)) {
                Type itemType = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
                List<Object> list = new ArrayList<>(items.size());
                for (Object item : items) list.add(toLive(itemType, shape, item, nodes));
                return list;
            }
        } else if (value instanceof Map<?, ?> table) return nodes.build(NodeClass.of(wanted, shape), table);
        else if (value == null && !wanted.isPrimitive()) return null;
        else if (wanted == String.class) return String.valueOf(value);
        else if (value instanceof Number number) {
            if (wanted == double.class || wanted == Double.class) return number.doubleValue();
            if (wanted == float.class || wanted == Float.class) return number.floatValue();
            if (number.doubleValue() % 1 == 0) {
                if (wanted == long.class || wanted == Long.class) return number.longValue();
                if (wanted == int.class || wanted.isAssignableFrom(Integer.class)) return number.intValue();
            }
        } else if (value instanceof String text) {
            if (text.length() == 1 && (wanted == char.class || wanted == Character.class)) return text.charAt(0);
            if (wanted == char[].class) return text.toCharArray();
        }
        if (wanted.isInstance(value) || (wanted == boolean.class && value instanceof Boolean)) return value;
        String json = jsonOf("", value, nodes);
        throw new Fault("runtime-error",
            "The solution takes " + wanted.getSimpleName() + " where the input has " + json.substring(0, Math.min(60, json.length())));
    }

    /** In place of a value that has no JSON, it has words for what that is. */
    static String jsonOf(String shape, Object value, Nodes nodes) throws ReflectiveOperationException {
        StringBuilder json = new StringBuilder();
        write(json, shape, value, nodes);
        return json.toString();
    }

    private static void write(StringBuilder json, String shape, Object value, Nodes nodes) throws ReflectiveOperationException {
        if (value != null && value.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Array.getLength(value); i++) write(i > 0 ? json.append(',') : json, shape, Array.get(value, i), nodes);
            json.append(']');
        } else if (value instanceof Iterable<?> items) {
            int start = json.append('[').length();
            for (Object item : items) write(json.length() > start ? json.append(',') : json, shape, item, nodes);
            json.append(']');
        } else if (value instanceof Character || value instanceof CharSequence) {
            json.append(Json.quoted(value.toString()));
        } else if (value == null || value instanceof Number || value instanceof Boolean) json.append(value);
        else if (NodeClass.isStructure(shape)) json.append(nodes.tableOf(NodeClass.of(value.getClass(), shape), value));
        else json.append("a " + value.getClass().getSimpleName() + " (not a " + shape + ")");
        if (json.length() > LONGEST_ANSWER) throw new Fault("output-limit", "The answer is over 16 MiB");
    }
}
