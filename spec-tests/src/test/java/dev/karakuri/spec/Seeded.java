package dev.karakuri.spec;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import net.jqwik.api.ShrinkingMode;

/** A property that tries the same cases on every run. Its argument seeds a {@link Dice}, so there is nothing to shrink. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@net.jqwik.api.Property(seed = "20261225", shrinking = ShrinkingMode.OFF)
@interface Seeded {}
