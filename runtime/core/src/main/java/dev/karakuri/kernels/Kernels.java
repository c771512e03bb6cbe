package dev.karakuri.kernels;

import dev.karakuri.kernels.internal.KernelChoice;
import dev.karakuri.kernels.internal.ScalarKernels;

/**
 * Tells which inner loops this JVM runs: the scalar ones, or those on the Vector API. Both give the same bits.
 *
 * <p>The choice is made once, at first use. The vector kernels are taken where {@code karakuri-simd} is present, the
 * JVM was started with {@code --add-modules jdk.incubator.vector}, and it can compile them well. The system property
 * {@code karakuri.kernels} ({@code auto}, {@code scalar} or {@code vector}) overrides that. Any thread may call this.
 */
public final class Kernels {
    private Kernels() {}

    /** Returns {@code "scalar"} or {@code "vector"}. */
    public static String name() {
        return KernelChoice.KERNELS.name();
    }

    /** Says why those kernels were chosen, for a log. */
    public static String reason() {
        return KernelChoice.REASON;
    }

    /**
     * Runs the vector kernels until the JVM has compiled them, which takes about a second, or up to 20 on a busy machine. Call it
     * on a loading screen: until then they are slow and make garbage. With the scalar kernels it returns at once.
     */
    public static void warmUp() {
        if (!(KernelChoice.KERNELS instanceof ScalarKernels)) new WarmUp().run(KernelChoice.KERNELS);
    }
}
