package kata;

import java.lang.reflect.Array;
import java.util.Collection;

/** Writes what a solution gives as JSON. In place of a value that has none, it has words for what that is. */
record Answer(StringBuilder json, boolean keepsNodes) {
    private static final int LONGEST = 16 << 20;

    void write(Object value) throws ReflectiveOperationException {
        if (value == null || value instanceof Number || value instanceof Boolean) json.append(value);
        else if (value instanceof Character || value instanceof CharSequence) json.append(quoted(value.toString()));
        else if (value instanceof Collection<?> items) write(items.toArray());
        else if (value.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Array.getLength(value); i++) {
                if (i > 0) json.append(',');
                write(Array.get(value, i));
            }
            json.append(']');
        } else if (Nodes.of(value.getClass()) != null) json.append(Nodes.of(value.getClass()).tableOf(value, keepsNodes));
        else json.append("?a " + value.getClass().getSimpleName());
        if (json.length() > LONGEST) throw new Fault("output-limit", "The answer is over 16 MiB");
    }

    /** In ASCII, so that half a surrogate pair survives too. */
    static String quoted(CharSequence text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') json.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            else (c == '"' || c == '\\' ? json.append('\\') : json).append(c);
        }
        return json.append('"').toString();
    }
}
