/** Vector API kernels. It has no API: core finds it as a service. */
module dev.karakuri.simd {
    requires dev.karakuri.core;
    requires jdk.management;
    requires static jdk.incubator.vector;
    requires static org.jspecify;

    provides dev.karakuri.kernels.internal.KernelProvider with
            dev.karakuri.simd.VectorProvider;
}
