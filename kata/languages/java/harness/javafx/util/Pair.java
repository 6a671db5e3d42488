package javafx.util;

import java.util.AbstractMap;
import java.util.Objects;

/** LeetCode has this class of JavaFX, which no JDK includes. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is an xor, under which the cells of a grid collide. */
    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(getKey()) + Objects.hashCode(getValue());
    }
}
