package dev.karakuri.studio.document;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Finds the poses before and after a moment of a motion: those in which its moves start and end. */
public final class OnionSkins {
    /** A playhead this near to a pose is on it. */
    private static final double NEAR = 0.5;

    private OnionSkins() {}

    /** The last such tick before one, or none at the start. */
    public static OptionalDouble before(List<MoveBar> bars, double tick) {
        return poses(bars).filter(pose -> pose < tick - NEAR).max();
    }

    /** The first such tick after one, or none at the end. */
    public static OptionalDouble after(List<MoveBar> bars, double tick) {
        return poses(bars).filter(pose -> pose > tick + NEAR).min();
    }

    private static DoubleStream poses(List<MoveBar> bars) {
        return bars.stream().flatMapToDouble(bar -> DoubleStream.of(bar.start(), bar.end()));
    }
}
