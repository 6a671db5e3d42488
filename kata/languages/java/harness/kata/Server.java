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
    private final List<Call.Target> targets = new ArrayList<>();
    private boolean isClass, copies;
    private int changes;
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
            targets.add(Call.Target.find(owner, (Map<?, ?>) method, targets.isEmpty()));
        }
        isClass = (Boolean) plan.get("isClass");
        copies = (Boolean) plan.get("copies");
        changes = ((Long) plan.get("changes")).intValue();
    }

    private void runBatch(Map<?, ?> request) throws IOException {
        output.isUnbuffered = (Boolean) request.get("capture");
        Call.Target entry = isClass ? null : targets.get("decode".equals(request.get("step")) ? 2 : 1);
        long until = System.nanoTime() + BATCH_NS;
        for (Object input : (List<?>) request.get("inputs")) {
            String result = resultOf(entry, (List<?>) input);
            reply("{\"ms\":" + spentMs + "," + result + "}");
            if (System.nanoTime() > until) break;
        }
    }

    /** The member of an outcome that holds its answer or its fault. */
    private String resultOf(Call.Target entry, List<?> input) {
        spentMs = 0;
        try {
            return "\"answer\":" + Json.quoted(isClass ? callClass(input) : callFunction(entry, input));
        } catch (Misfit misfit) {
            return "\"answer\":" + Json.quoted(misfit.getMessage());
        } catch (Throwable error) {
            reserve = null;
            Fault fault = Fault.of(error, memoryMb);
            if (fault.isFatal()) throw fault;
            return "\"fault\":" + fault.json();
        }
    }

    private String callFunction(Call.Target entry, List<?> args) throws ReflectiveOperationException {
        Call first = new Call(targets.get(0), List.of(), false), call = new Call(entry, args, copies);
        Stopwatch watch = new Stopwatch();
        Object returned = call.run(watch, first.run(watch, null));
        spentMs = watch.ms();
        return call.answer(returned, changes);
    }

    /** The input is two lists: the names of the calls, and their arguments. */
    private String callClass(List<?> input) throws ReflectiveOperationException {
        List<?> names = (List<?>) input.get(0), args = (List<?>) input.get(1);
        List<Call> calls = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            int index = Math.min(i, 1);
            while (index > 0 && !targets.get(index).name().equals(names.get(i))) index++;
            calls.add(new Call(targets.get(index), (List<?>) args.get(i), false));
        }
        StringJoiner results = new StringJoiner(",", "[", "]").add("null");
        Stopwatch watch = new Stopwatch();
        Object instance = calls.get(0).run(watch, null);
        for (int i = 1; i < calls.size(); i++) {
            try {
                // At once, since a later call may change what this one returned.
                results.add(calls.get(i).answer(calls.get(i).run(watch, instance), -1));
            } catch (Misfit misfit) {
                throw new Misfit("call " + i + ", " + names.get(i) + ", gave " + misfit.getMessage());
            }
        }
        spentMs = watch.ms();
        return results.toString();
    }
}
