package kata;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;

/** Adds up the time of the calls that it makes, as kata/runners/protocol.ts defines `ms`. */
final class Stopwatch {
    private static final long SHORT_NS = 500_000;
    private static final ThreadMXBean CPU = ManagementFactory.getThreadMXBean();
    private static long cpuTickNs;

    private final long cpuBefore = CPU.getCurrentThreadCpuTime();
    private long clockNs;

    Object call(Executable code, Object instance, Object[] args) throws ReflectiveOperationException {
        long started = System.nanoTime();
        Object returned = code instanceof Method method ? method.invoke(instance, args) : ((Constructor<?>) code).newInstance(args);
        clockNs += System.nanoTime() - started;
        return returned;
    }

    double ms() {
        if (clockNs <= SHORT_NS) return clockNs / 1e6;
        long cpuAfter = CPU.getCurrentThreadCpuTime();
        while (cpuTickNs == 0) cpuTickNs = CPU.getCurrentThreadCpuTime() - cpuAfter;
        return Math.min(clockNs, cpuAfter - cpuBefore + cpuTickNs) / 1e6;
    }
}
