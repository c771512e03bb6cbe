package dev.karakuri.spec;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import net.jqwik.api.EdgeCasesMode;

/** A property that tries the same cases on every run. Edge cases are left to scenarios, which can name them. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@net.jqwik.api.Property(seed = "20261225", edgeCases = EdgeCasesMode.NONE)
@interface Seeded {}
