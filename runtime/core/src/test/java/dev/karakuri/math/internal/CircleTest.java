package dev.karakuri.math.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class CircleTest {
    @Test
    void sinesAndCosinesAreRightToAFloatsRounding() {
        for (int i = -20_000; i < 20_000; i++) {
            float degrees = i * (i % 2 == 0 ? 0.037f : 37.1f);
            assertThat((double) Circle.sin(degrees)).isCloseTo(Math.sin(Math.toRadians(degrees)), within(2e-7));
            assertThat((double) Circle.cos(degrees)).isCloseTo(Math.cos(Math.toRadians(degrees)), within(2e-7));
        }
    }

    @Test
    void quarterTurnsAreExact() {
        assertThat(new float[] {
                    Circle.cos(0),
                    Circle.sin(90),
                    Circle.cos(-180),
                    Math.abs(Circle.sin(720)),
                    Math.abs(Circle.cos(270))
                })
                .containsExactly(1, 1, -1, 0, 0);
    }
}
