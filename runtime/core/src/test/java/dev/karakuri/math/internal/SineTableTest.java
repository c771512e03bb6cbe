package dev.karakuri.math.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SineTableTest {
    @Test
    void sinesAndCosinesAreRightToAFloatsRounding() {
        for (int i = -20_000; i < 20_000; i++) {
            float degrees = i * (i % 2 == 0 ? 0.037f : 37.1f);
            assertThat((double) SineTable.sin(degrees)).isCloseTo(Math.sin(Math.toRadians(degrees)), within(2e-7));
            assertThat((double) SineTable.cos(degrees)).isCloseTo(Math.cos(Math.toRadians(degrees)), within(2e-7));
        }
    }

    @Test
    void quarterTurnsAreExact() {
        assertThat(new float[] {
                    SineTable.cos(0),
                    SineTable.sin(90),
                    SineTable.cos(-180),
                    Math.abs(SineTable.sin(720)),
                    Math.abs(SineTable.cos(270))
                })
                .containsExactly(1, 1, -1, 0, 0);
    }
}
