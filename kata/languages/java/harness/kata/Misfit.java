package kata;

/** Thrown in place of an answer that has no JSON. The message says what the answer is. */
final class Misfit extends RuntimeException {
    Misfit(String words) {
        super(words);
    }
}
