package dev.karakuri.kernels.internal;

import java.util.Optional;
import java.util.ServiceLoader;

/** Picks the kernels once. They stand in a constant, so the JIT calls them directly. */
public final class KernelChoice {
    private static final String PROPERTY = "karakuri.kernels";
    private static final Choice CHOICE = choose(System.getProperty(PROPERTY, "auto"), findProvider());

    public static final PoseKernels KERNELS = CHOICE.kernels();
    public static final String REASON = CHOICE.reason();

    private KernelChoice() {}

    record Choice(PoseKernels kernels, String reason) {}

    static Choice choose(String wanted, Optional<KernelProvider> provider) {
        String demand = PROPERTY + " is \"" + wanted + "\"";
        if (wanted.equals("scalar")) return new Choice(new ScalarKernels(), demand);
        Optional<String> obstacle = provider.isEmpty()
                ? Optional.of("karakuri-simd is on neither the class path nor the module path")
                : provider.get().obstacle();
        if (wanted.equals("vector")) {
            if (obstacle.isPresent()) throw new IllegalStateException(demand + ", but " + obstacle.get());
            return new Choice(provider.orElseThrow().create(), demand);
        }
        if (!wanted.equals("auto")) throw new IllegalStateException(demand + "; set it to auto, scalar or vector");
        return obstacle.or(() -> provider.orElseThrow().drawback())
                .map(reason -> new Choice(new ScalarKernels(), reason))
                .orElseGet(() -> new Choice(provider.orElseThrow().create(), "this JVM compiles the Vector API"));
    }

    private static Optional<KernelProvider> findProvider() {
        return ServiceLoader.load(KernelProvider.class, KernelProvider.class.getClassLoader())
                .findFirst();
    }
}
