package dev.karakuri.kernels.internal;

import java.util.Optional;

/** The service through which another module offers kernels. It must load on a JVM that cannot run them. */
public interface KernelProvider {
    /** Why the kernels cannot run here at all, if so. */
    Optional<String> obstacle();

    /** Why the kernels, though they run, would be slower than the scalar ones here, if so. */
    Optional<String> drawback();

    PoseKernels create();
}
