package kata;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** Between the judge's plain values and those that a solution sees. A shape is that of the items, for a list. */
final class Values {
    private static final int LONGEST_ANSWER = 16 << 20;

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType generic) return (Class<?>) generic.getRawType();
        if (type instanceof GenericArrayType array) return classOf(array.getGenericComponentType()).arrayType();
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    /** A value of whatever type the solution asks for. */
    static Object toLive(Type type, String shape, Object value) throws ReflectiveOperationException {
        Class<?> wanted = classOf(type);
        if (value instanceof List<?> items) {
            if (wanted.isArray()) {
                Type itemType = type instanceof GenericArrayType array ? array.getGenericComponentType() : wanted.componentType();
                Object array = Array.newInstance(wanted.componentType(), items.size());
                for (int i = 0; i < items.size(); i++) Array.set(array, i, toLive(itemType, shape, items.get(i)));
                return array;
            }
            if (wanted.isAssignableFrom(ArrayList.class)) {
                Type itemType = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
                List<Object> list = new ArrayList<>(items.size());
                for (Object item : items) list.add(toLive(itemType, shape, item));
                return list;
            }
            if (NodeClass.isStructure(shape)) return Nodes.build(wanted, shape, items);
        } else if (wanted == String.class) return value == null ? null : String.valueOf(value);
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
        StringBuilder json = new StringBuilder();
        write(json, "", value);
        throw new Fault("runtime-error",
            "The solution takes " + wanted.getSimpleName() + " where the input has " + json.substring(0, Math.min(60, json.length())));
    }

    /** Adds a value's JSON. Throws `Misfit`. */
    static void write(StringBuilder json, String shape, Object value) throws ReflectiveOperationException {
        if (value != null && value.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Array.getLength(value); i++) write(i > 0 ? json.append(',') : json, shape, Array.get(value, i));
            json.append(']');
        } else if (value instanceof Iterable<?> items) {
            int start = json.append('[').length();
            for (Object item : items) write(json.length() > start ? json.append(',') : json, shape, item);
            json.append(']');
        } else if (value instanceof Character || value instanceof CharSequence) {
            json.append(Json.quoted(value.toString()));
        } else if (value instanceof Number || value instanceof Boolean) json.append(value);
        else if (NodeClass.isStructure(shape)) write(json, "", Nodes.plain(shape, value));
        else if (value == null) json.append("null");
        else throw new Misfit("a " + value.getClass().getSimpleName() + " (not a " + shape + ")");
        if (json.length() > LONGEST_ANSWER) throw new Fault("output-limit", "The answer is over 16 MiB");
    }
}
