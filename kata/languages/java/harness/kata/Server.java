package kata;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** The loop of the Java harness. kata/runners/protocol.ts describes the requests and replies. */
public final class Server {
    private static final long BATCH_NS = 100_000_000;
    /** The plan comes in system properties, as kata/languages/java/launch.ts sets them. */
    private static final int CHANGES = Integer.getInteger("kata.changes");
    private static final boolean KEEPS_NODES = Boolean.getBoolean("kata.keepsNodes");

    /** Prints and replies share one stream, so that they keep their order. No solution can close it. */
    private static final OutputStream OUTPUT = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16) {
        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            super.write(bytes, start, length);
            if (isUnbuffered) flush();
        }

        @Override
        public void close() {}
    };

    /** A constructor or a method of the plan, found in the solution's class. */
    private record Target(Executable code, Type[] params, boolean answers) {}

    private record Call(Target target, Object[] args) {}

    private static final List<Target> TARGETS = new ArrayList<>();
    private static boolean isUnbuffered = true;
    private static String marker;
    /** Given up when the heap is full, to make room for the reply. */
    private static byte[] reserve = new byte[1 << 20];

    public static void main(String[] args) throws IOException {
        marker = args[0];
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8), 1 << 16);
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OUTPUT, false, UTF_8));
        System.setErr(System.out);
        try {
            for (String line; (line = requests.readLine()) != null; reply("{\"done\":true}")) {
                if (TARGETS.isEmpty()) load(System.getProperty("kata.methods").split(","));
                else runBatch(new Words(line));
            }
        } catch (Throwable error) {
            reserve = null;
            reply("{\"fatal\":" + Fault.of(error).json() + "}");
        }
        Runtime.getRuntime().halt(0); // The solution may have left threads.
    }

    private static void reply(String json) throws IOException {
        OUTPUT.write((marker + json + "\n").getBytes(UTF_8));
        OUTPUT.flush();
    }

    /** Each method is `name:arity:answers`, and the first is named after the class. */
    private static void load(String[] methods) throws ClassNotFoundException {
        Class<?> owner = Class.forName(methods[0].split(":")[0]);
        for (String method : methods) {
            String[] parts = method.split(":");
            int arity = Integer.parseInt(parts[1]);
            Executable found = null;
            for (Executable code : TARGETS.isEmpty() ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
                if (code.getParameterCount() != arity || !code.getName().equals(parts[0])) continue;
                if (found == null || (Modifier.isPublic(code.getModifiers()) && !code.isSynthetic())) found = code;
            }
            if (found == null) {
                throw new Fault("compile-error", owner.getName() + " has no " + (TARGETS.isEmpty() ? "constructor" : "method " + parts[0])
                    + " that takes " + arity + (arity == 1 ? " argument" : " arguments"));
            }
            found.setAccessible(true);
            TARGETS.add(new Target(found, found.getGenericParameterTypes(), parts[2].equals("true")));
        }
    }

    private static void runBatch(Words words) throws IOException, ReflectiveOperationException {
        isUnbuffered = (Boolean) words.read(boolean.class);
        int warmUps = words.count();
        long until = System.nanoTime() + BATCH_NS;
        for (int left = words.count(); left > 0 && System.nanoTime() < until; left--) {
            Call[] calls = new Call[words.count()];
            for (int i = 0; i < calls.length; i++) calls[i] = readCall(words);
            try {
                for (int i = 0; i < warmUps; i++) outcomeOf(calls);
                reply(outcomeOf(calls));
            } catch (Throwable error) {
                reserve = null;
                Fault fault = Fault.of(error);
                if (fault.isFatal()) throw fault;
                reply("{\"ms\":0,\"fault\":" + fault.json() + "}");
            }
        }
    }

    private static Call readCall(Words words) throws ReflectiveOperationException {
        Object[] args = new Object[words.count() - 1];
        Target target = TARGETS.get(words.count());
        for (int i = 0; i < args.length; i++) args[i] = words.read(target.params[i]);
        return new Call(target, args);
    }

    private static String outcomeOf(Call[] calls) throws ReflectiveOperationException {
        Answer answer = new Answer(new StringBuilder(), KEEPS_NODES);
        Stopwatch watch = new Stopwatch();
        Object instance = null;
        double ms = 0;
        for (Call call : calls) {
            Object returned = watch.call(call.target.code, instance, call.args);
            if (instance == null) instance = returned;
            if (call == calls[calls.length - 1]) ms = watch.ms();
            // At once, since a later call may change what this one returned.
            answer.write(!call.target.answers ? null : CHANGES < 0 ? returned : call.args[CHANGES]);
            answer.json().append('\n');
        }
        return "{\"ms\":" + ms + ",\"answer\":" + Answer.quoted(answer.json()) + "}";
    }
}
