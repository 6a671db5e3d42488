package kata;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the judge's JSON, which has no spaces, and quotes text. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** A Map, a List, a String, a Long, a Double, a Boolean or null. */
    static Object parse(String text) {
        return new Json(text).value();
    }

    private Object value() {
        char first = text.charAt(at);
        if (first == '"') return string();
        if (first == '[') {
            List<Object> items = new ArrayList<>();
            while (hasMore()) items.add(value());
            return items;
        }
        if (first == '{') {
            Map<String, Object> members = new HashMap<>();
            while (hasMore()) {
                String key = string();
                at++;
                members.put(key, value());
            }
            return members;
        }
        int start = at;
        boolean isWhole = true;
        for (char c; (c = text.charAt(at)) != ',' && c != ']' && c != '}'; at++) {
            isWhole &= c != '.' && c != 'e';
        }
        if (first == 'n') return null;
        if (first == 't' || first == 'f') return first == 't';
        if (isWhole && at - start < 19) return Long.parseLong(text, start, at, 10);
        return Double.parseDouble(text.substring(start, at));
    }

    /** Steps over a bracket or a comma, and says whether an item follows. */
    private boolean hasMore() {
        if ("]}".indexOf(text.charAt(at++)) >= 0) return false;
        if ("]}".indexOf(text.charAt(at)) < 0) return true;
        at++;
        return false;
    }

    private String string() {
        StringBuilder read = new StringBuilder();
        for (char c; (c = text.charAt(++at)) != '"'; read.append(c)) {
            if (c != '\\') continue;
            c = text.charAt(++at);
            if (c == 'u') c = (char) Integer.parseInt(text, at + 1, (at += 4) + 1, 16);
            else if ("bfnrt".indexOf(c) >= 0) c = "\b\f\n\r\t".charAt("bfnrt".indexOf(c));
        }
        at++;
        return read.toString();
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
