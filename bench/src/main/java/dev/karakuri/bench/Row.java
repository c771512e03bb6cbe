package dev.karakuri.bench;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A line of the table.
 *
 * @param benchmark its class and method, and for a peer the number of clips
 * @param units how many joints, or whatever else it counts, one frame handles
 * @param peers the rows whose fastest this one is compared with; none for a peer's own row
 */
record Row(String benchmark, String label, long units, List<String> peers) {
    private static final String GDX = "Gdx.frame:1";
    private static final String JME = "Jme.frame:1";

    private static final String PLAIN = "PlainFigures.frame";

    private static final List<String> TWO = List.of("Gdx.frame:2", "Jme.frame:2");

    static List<Row> all(Scene scene) {
        long joints = (long) Scene.CHARACTERS * scene.rig().jointCount();
        long figureJoints = (long) Scene.CHARACTERS * Figures.ASSET.rig().jointCount();
        return List.of(
                new Row(GDX, "libGDX, one clip (L)", joints, List.of()),
                new Row(JME, "jMonkeyEngine, one clip", joints, List.of()),
                new Row("OneClip.scalar", "one clip, scalar", joints, List.of(GDX, JME)),
                new Row("OneClip.vector", "one clip, vector", joints, List.of(GDX, JME)),
                new Row(TWO.get(0), "libGDX, two clips", joints, List.of()),
                new Row(TWO.get(1), "jMonkeyEngine, two clips", joints, List.of()),
                new Row("TwoClips.scalar", "two clips, scalar", joints, TWO),
                new Row("TwoClips.vector", "two clips, vector", joints, TWO),
                new Row("TwoClips.fades", "two clips, always fading, vector", joints, TWO),
                new Row("Rollback.saveAndRestore", "save and restore (a character)", Scene.CHARACTERS, List.of(GDX)),
                new Row(PLAIN, "plain tree, 2D motions", figureJoints, List.of()),
                new Row("Figures.posed", "2D motions", figureJoints, List.of(GDX, PLAIN)),
                new Row("Figures.drawn", "2D motions, with the draw list", figureJoints, List.of(GDX)),
                new Row("Walkers.posed", "walkers (a walker)", Walkers.COUNT, List.of(GDX)),
                new Row("Walkers.drawn", "walkers, sorted into a draw list (a walker)", Walkers.COUNT, List.of(GDX)));
    }

    boolean isOurs() {
        return !peers.isEmpty();
    }

    /** The pattern that selects this row's method for JMH. */
    String pattern() {
        return Pattern.quote("." + benchmark.replaceFirst(":.*", "")) + "$";
    }
}
