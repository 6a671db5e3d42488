package kata;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The loop of the Java harness. kata/runners/protocol.ts describes the requests and replies. */
public final class Server {
    private static final long BATCH_NS = 100_000_000;

    /** Prints and replies share one stream, so that they keep their order. No solution can close it. */
    private static final class Output extends BufferedOutputStream {
        boolean isUnbuffered = true;

        Output() {
            super(new FileOutputStream(FileDescriptor.out), 1 << 16);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            super.write(bytes, start, length);
            if (isUnbuffered) flush();
        }

        @Override
        public void close() {}
    }

    private final Output output = new Output();
    private final String marker;
    private final int memoryMb;
    private final List<Target> targets = new ArrayList<>();
    private boolean isClass;
    private int changes;
    private long warmUps;
    private double spentMs;
    /** Given up when the heap is full, to make room for the reply. */
    private byte[] reserve = new byte[1 << 20];

    private Server(String marker, int memoryMb) {
        this.marker = marker;
        this.memoryMb = memoryMb;
    }

    /** Takes the marker, and the memory limit in MB. */
    public static void main(String[] args) throws IOException {
        new Server(args[0], Integer.parseInt(args[1])).serve();
        Runtime.getRuntime().halt(0); // The solution may have left threads.
    }

    private void serve() throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8), 1 << 16);
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(output, false, UTF_8));
        System.setErr(System.out);
        try {
            for (String line; (line = requests.readLine()) != null; reply("{\"done\":true}")) {
                Map<?, ?> request = (Map<?, ?>) Json.parse(line);
                if (request.containsKey("inputs")) runBatch(request);
                else load((Map<?, ?>) request.get("plan"));
            }
        } catch (Throwable error) {
            reserve = null;
            reply("{\"fatal\":" + Fault.of(error, memoryMb).json() + "}");
        }
    }

    private void reply(String json) throws IOException {
        output.write((marker + json + "\n").getBytes(UTF_8));
        output.flush();
    }

    private void load(Map<?, ?> plan) throws ClassNotFoundException {
        Class<?> owner = Class.forName((String) plan.get("owner"));
        for (Object method : (List<?>) plan.get("methods")) {
            targets.add(Target.find(owner, (Map<?, ?>) method, targets.isEmpty()));
        }
        isClass = (Boolean) plan.get("isClass");
        changes = ((Long) plan.get("changes")).intValue();
    }

    private void runBatch(Map<?, ?> request) throws IOException {
        output.isUnbuffered = (Boolean) request.get("capture");
        Target entry = isClass ? null : targets.get("decode".equals(request.get("step")) ? 2 : 1);
        warmUps = (Long) request.get("warmUps");
        long until = System.nanoTime() + BATCH_NS;
        for (Object input : (List<?>) request.get("inputs")) {
            String result = resultOf(entry, (List<?>) input, new Nodes());
            reply("{\"ms\":" + spentMs + "," + result + "}");
            if (System.nanoTime() > until) break;
        }
    }

    /** The member of an outcome that holds its answer or its fault. */
    private String resultOf(Target entry, List<?> input, Nodes nodes) {
        spentMs = 0;
        try {
            return "\"answer\":" + Json.quoted(isClass ? callClass(input, nodes) : callFunction(entry, input, nodes));
        } catch (Throwable error) {
            reserve = null;
            Fault fault = Fault.of(error, memoryMb);
            if (fault.isFatal()) throw fault;
            return "\"fault\":" + fault.json();
        }
    }

    private String callFunction(Target entry, List<?> args, Nodes nodes) throws ReflectiveOperationException {
        Object[] live = entry.arguments(args, nodes);
        for (long left = warmUps; left > 0; left--) {
            Stopwatch unread = new Stopwatch();
            unread.call(entry.code(), unread.call(targets.get(0).code(), null, null), live);
        }
        Stopwatch watch = new Stopwatch();
        Object returned = watch.call(entry.code(), watch.call(targets.get(0).code(), null, null), live);
        spentMs = watch.ms();
        return entry.answer(changes < 0 ? returned : live[changes], nodes);
    }

    /** The input is two lists: the names of the calls, and their arguments. */
    private String callClass(List<?> input, Nodes nodes) throws ReflectiveOperationException {
        List<?> names = (List<?>) input.get(0), args = (List<?>) input.get(1);
        StringJoiner results = new StringJoiner(",", "[", "]").add("null");
        Stopwatch watch = new Stopwatch();
        Object instance = watch.call(targets.get(0).code(), null, targets.get(0).arguments((List<?>) args.get(0), nodes));
        for (int i = 1; i < names.size(); i++) {
            int index = 1;
            while (!targets.get(index).name().equals(names.get(i))) index++;
            Target method = targets.get(index);
            Object returned = watch.call(method.code(), instance, method.arguments((List<?>) args.get(i), nodes));
            // At once, since a later call may change what this one returned.
            results.add(method.answer(returned, nodes));
        }
        spentMs = watch.ms();
        return results.toString();
    }
}
