package dev.karakuri.bench;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Benchmarks that run on each 3D scene. */
@State(Scope.Thread)
public abstract class SceneSuite extends Suite {
    /** One of {@link Scene#names()}. */
    @Param(Scene.SAMPLE)
    public String scene = Scene.SAMPLE;
}
