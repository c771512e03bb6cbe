package dev.karakuri.kernels.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class KernelChoiceTest {
    private final PoseKernels offered = new ScalarKernels();

    private record Offer(Optional<String> obstacle, Optional<String> drawback, PoseKernels create)
            implements KernelProvider {}

    private Optional<KernelProvider> offer(String obstacle, String drawback) {
        return Optional.of(new Offer(Optional.ofNullable(obstacle), Optional.ofNullable(drawback), offered));
    }

    @Test
    void theFallbackSaysWhy() {
        assertThat(KernelChoice.choose("auto", Optional.empty()).reason()).contains("karakuri-simd");
        assertThat(KernelChoice.choose("auto", offer("no flag", null)).reason()).isEqualTo("no flag");
        assertThat(KernelChoice.choose("auto", offer(null, "no C2")).kernels()).isNotSameAs(offered);
        assertThat(KernelChoice.choose("auto", offer(null, null)).kernels()).isSameAs(offered);
    }

    @Test
    void aDemandOverridesADrawbackButNotAnObstacle() {
        assertThat(KernelChoice.choose("vector", offer(null, "no C2")).kernels())
                .isSameAs(offered);
        assertThatIllegalStateException()
                .isThrownBy(() -> KernelChoice.choose("vector", offer("no flag", null)))
                .withMessageEndingWith("but no flag");
        assertThatIllegalStateException().isThrownBy(() -> KernelChoice.choose("fast", offer(null, null)));
    }
}
