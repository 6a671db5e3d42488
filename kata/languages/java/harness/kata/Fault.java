package kata;

import java.lang.reflect.InvocationTargetException;

/** A verdict other than a wrong answer. */
final class Fault extends RuntimeException {
    private final String verdict;
    private int line;

    Fault(String verdict, String message) {
        super(message.length() > 1000 ? message.substring(0, 1000) : message);
        this.verdict = verdict;
    }

    /** For what a solution threw, with the innermost line of its own that led there. */
    static Fault of(Throwable error) {
        while (error.getCause() != null
            && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (error instanceof Fault known) return known;
        String name = error.getClass().getSimpleName(), words = error.getMessage();
        Fault fault = error instanceof OutOfMemoryError
            ? new Fault("memory-limit", "Used more than " + Integer.getInteger("kata.memoryMb") + " MB")
            : new Fault("runtime-error", words == null ? name : name + ": " + words);
        for (StackTraceElement frame : error.getStackTrace()) {
            if (fault.line <= 0 && "Solution.java".equals(frame.getFileName())) fault.line = frame.getLineNumber();
        }
        return fault;
    }

    /** The solution may still hold the memory that it filled. */
    boolean isFatal() {
        return verdict.equals("memory-limit");
    }

    String json() {
        return "{\"verdict\":\"" + verdict + "\",\"message\":" + Answer.quoted(getMessage())
            + (line > 0 ? ",\"line\":" + line : "") + "}";
    }
}
