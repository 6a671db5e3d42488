package kata;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** Reads a request into values of the solution's own types. See kata/languages/compiled/words.ts. */
final class Words {
    private final String line;
    private int start, end = -1;

    Words(String line) {
        this.line = line;
    }

    /** Steps to the next word, and returns its first character. */
    private char next() {
        start = end + 1;
        end = line.indexOf(' ', start);
        return line.charAt(start);
    }

    /** A whole number, or the length of a list. */
    int count() {
        return Integer.parseInt(line, next() == '[' ? start + 1 : start, end, 10);
    }

    Object read(Type type) throws ReflectiveOperationException {
        Class<?> wanted = classOf(type);
        char first = next();
        if (first == '{' && Nodes.of(wanted) != null) return Nodes.of(wanted).read(this);
        if (first == '[' && (wanted.isArray() || wanted.isAssignableFrom(ArrayList.class))) {
            return items(type, wanted.componentType(), Integer.parseInt(line, start + 1, end, 10));
        }
        Object value = first == '"' ? text() : first == '[' || first == '{' ? null : scalar(wanted);
        if (value instanceof String text && wanted == char[].class) return text.toCharArray();
        if (value instanceof String text && (wanted == char.class || wanted == Character.class)) {
            if (text.length() == 1) return text.charAt(0);
        } else if (first == '"' ? wanted.isInstance(value) : value != null || first == 'n') return value;
        String given = first == '[' ? "a list" : first == '{' ? "a node"
            : first == '"' ? Answer.quoted((String) value) : line.substring(start, end);
        throw new Fault("runtime-error", "The solution takes " + wanted.getSimpleName() + " where the input has " + given);
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType generic) return (Class<?>) generic.getRawType();
        if (type instanceof GenericArrayType array) return classOf(array.getGenericComponentType()).arrayType();
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    /** An array of `component`, or without one a list. */
    private Object items(Type type, Class<?> component, int length) throws ReflectiveOperationException {
        if (component != null) {
            Type itemType = type instanceof GenericArrayType array ? array.getGenericComponentType() : component;
            Object array = Array.newInstance(component, length);
            for (int i = 0; i < length; i++) Array.set(array, i, read(itemType));
            return array;
        }
        Type itemType = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
        List<Object> list = new ArrayList<>(length);
        while (list.size() < length) list.add(read(itemType));
        return list;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int i = start + 1; i < end; i += line.charAt(i) == '%' ? 5 : 1) {
            text.append(line.charAt(i) == '%' ? (char) Integer.parseInt(line, i + 1, i + 5, 16) : line.charAt(i));
        }
        return text.toString();
    }

    /** A number or a truth value. Null if it does not fit the type. */
    private Object scalar(Class<?> wanted) {
        String word = line.substring(start, end);
        if (word.equals("null")) return null;
        if (wanted == String.class) return word;
        if (word.endsWith("e")) return wanted == boolean.class || wanted.isInstance(true) ? word.equals("true") : null;
        boolean isWhole = word.length() < 19 && word.indexOf('.') < 0 && word.indexOf('e') < 0;
        Number number = isWhole ? (Number) Long.valueOf(word) : (Number) Double.valueOf(word);
        if (wanted == float.class || wanted == Float.class) return number.floatValue();
        if (number.doubleValue() % 1 == 0) {
            if (wanted == long.class || wanted == Long.class) return number.longValue();
            if (wanted == int.class || wanted.isAssignableFrom(Integer.class)) return number.intValue();
        }
        return wanted == double.class || wanted.isAssignableFrom(Double.class) ? (Object) number.doubleValue() : null;
    }
}
