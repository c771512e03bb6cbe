package dev.karakuri.simd;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.karakuri.kernels.internal.KernelProvider;
import dev.karakuri.kernels.internal.PoseKernels;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** Offers the vector kernels, and knows where they cannot run or would run slowly. */
public final class VectorProvider implements KernelProvider {
    private static final int C2_TIER = 4;

    /** Called by the service loader. */
    public VectorProvider() {}

    @Override
    public Optional<String> obstacle() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
                ? Optional.empty()
                : Optional.of("the JVM was started without --add-modules jdk.incubator.vector");
    }

    @Override
    public Optional<String> drawback() {
        if (!runsC2()) return Optional.of("the C2 compiler is off, and without it vectors are slow");
        if (!VectorKernels.fitHardware()) return Optional.of("the JVM has no 128-bit vectors on this processor");
        return Optional.empty();
    }

    @Override
    public PoseKernels create() {
        return new IsolatedKernels(new VectorKernels());
    }

    private static boolean runsC2() {
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) return false;
        boolean belowC2 =
                option("TieredCompilation").equals("true") && Integer.parseInt(option("TieredStopAtLevel")) < C2_TIER;
        return option("UseCompiler").equals("true")
                && !belowC2
                && !option("CompilationMode").equals("quick-only")
                && !option("UseJVMCICompiler").equals("true");
    }

    /** The value of a HotSpot flag, or an empty string where this JVM has no such flag. */
    private static String option(String name) {
        try {
            HotSpotDiagnosticMXBean hotSpot = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return hotSpot == null ? "" : hotSpot.getVMOption(name).getValue();
        } catch (IllegalArgumentException noSuchFlag) {
            return "";
        }
    }
}
