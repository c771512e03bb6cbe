package dev.karakuri.bench;

import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.samples.Humanoid;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One line of the table.
 *
 * @param benchmark the class and the method, and after colons the values of its parameters, by their names' order
 * @param units how many joints, or other things, one call handles
 * @param peers the benchmarks that it is compared with, of which the fastest counts; none for a peer itself
 */
record Row(String benchmark, String label, long units, List<String> peers) {
    static List<Row> all() throws AssetException {
        List<Row> rows = new ArrayList<>();
        for (String scene : Scene.names()) rows.addAll(solid(scene));
        String scene = Scene.names().get(0);
        List<String> l = List.of("Gdx.frame:1:" + scene);
        rows.addAll(game(l));
        long crowdJoints = (long) Scene.CHARACTERS * Scene.load().rig().jointCount();
        rows.add(new Row("Switching.vector:false", "switching by crossfades", crowdJoints, l));
        rows.add(new Row(
                "Switching.vector:true",
                "switching by inertialisation",
                crowdJoints,
                List.of("Switching.vector:false")));
        rows.addAll(engine("InJme", "jMonkeyEngine", scene));
        rows.addAll(engine("InGdx", "libGDX", scene));
        for (int file = 0; file < Skeletons.paths().size(); file++) {
            String name =
                    String.valueOf(Skeletons.paths().get(file).getFileName()).replaceFirst("\\..*", "");
            long joints = (long) Scene.CHARACTERS
                    * Assets.read2D(Skeletons.paths().get(file)).rig().jointCount();
            rows.add(new Row("Skeletons.posed:" + file, name, joints, l));
            rows.add(new Row("Skeletons.drawn:" + file, name + ", with the draw list", joints, l));
        }
        long figureJoints = (long) Scene.CHARACTERS * Figures.ASSET.rig().jointCount();
        rows.addAll(List.of(
                peer("PlainFigures.frame", "plain object tree, 2D motions", figureJoints),
                new Row("Figures.posed", "2D motions", figureJoints, l),
                new Row("Figures.drawn", "2D motions, with the draw list", figureJoints, l),
                new Row(
                        "Figures.listed",
                        "draw list (a quad)",
                        (long) Scene.CHARACTERS * Figures.ASSET.rig().parts().size(),
                        l),
                new Row("Walkers.posed", "walkers (a walker)", Walkers.COUNT, l),
                new Row("Walkers.drawn", "walkers, sorted into a draw list (a walker)", Walkers.COUNT, l),
                new Row("Skinning.palettes", "skin palette (a matrix)", Skinning.matrices(), l),
                new Row("Rollback.saveAndRestore", "save and restore (a character)", Scene.CHARACTERS, l)));
        rows.addAll(scaling());
        if (scene.equals(Scene.GIVEN)) {
            rows.add(peer("Loading.jme", "jMonkeyEngine, loading (a file)", 1));
            rows.add(new Row("Loading.ours", "loading and compiling (a file)", 1, List.of("Loading.jme")));
        }
        return rows;
    }

    private static List<Row> solid(String name) throws AssetException {
        Scene scene = Scene.load(name);
        long joints = (long) Scene.CHARACTERS * scene.rig().jointCount();
        String of = scene.title() + ": ";
        List<String> one = List.of("Gdx.frame:1:" + name, "Jme.frame:1:" + name),
                two = List.of("Gdx.frame:2:" + name, "Jme.frame:2:" + name);
        return List.of(
                peer(
                        one.get(0),
                        of + "libGDX, one clip" + (name.equals(Scene.names().get(0)) ? " (L)" : ""),
                        joints),
                peer(one.get(1), of + "jMonkeyEngine, one clip", joints),
                new Row("OneClip.scalar:" + name, of + "one clip, no flag", joints, one),
                new Row("OneClip.vector:" + name, of + "one clip, vector", joints, one),
                new Row("OneClip.singly:" + name, of + "one clip, vector, one by one", joints, one),
                new Row("OneClip.scalarSingly:" + name, of + "one clip, no flag, one by one", joints, one),
                peer(two.get(0), of + "libGDX, two clips", joints),
                peer(two.get(1), of + "jMonkeyEngine, two clips", joints),
                new Row("TwoClips.scalar:" + name, of + "two clips, no flag", joints, two),
                new Row("TwoClips.vector:" + name, of + "two clips, vector", joints, two),
                new Row("TwoClips.singly:" + name, of + "two clips, vector, one by one", joints, two),
                new Row("TwoClips.fades:" + name, of + "always fading, vector", joints, two));
    }

    private static List<Row> game(List<String> peers) throws AssetException {
        Scene model = Game.model();
        long joints = (long) Scene.CHARACTERS * model.rig().jointCount();
        String of = model.title() + ": game scene, ";
        return List.of(
                new Row("Game.vector", of + "vector", joints, peers),
                new Row("Game.vectorSingly", of + "vector, one by one", joints, peers),
                new Row("Game.plain", of + "no flag", joints, peers),
                new Row("Game.plainSingly", of + "no flag, one by one", joints, peers),
                new Row("Steered.vector", "a state machine in the game scene", joints, List.of("Game.vector")),
                new Row(
                        "Hills.vector",
                        "the game scene with planted feet, a look chain and 8 spring joints",
                        joints,
                        List.of("Game.vector")));
    }

    private static List<Row> engine(String suite, String engine, String scene) throws AssetException {
        long joints = (long) Scene.CHARACTERS * Scene.load(scene).rig().jointCount();
        List<Row> rows = new ArrayList<>();
        for (int clips = 1; clips <= 2; clips++) {
            String own = suite + ".frame:" + clips + ":false:" + scene,
                    of = "in " + engine + (clips == 1 ? ", one clip: " : ", a blend: ");
            rows.add(peer(own, of + "its own animation", joints));
            rows.add(new Row(own.replace(":false:", ":true:"), of + "the adapter", joints, List.of(own)));
        }
        return rows;
    }

    /** Each larger size is compared with its smaller one, so a speed near 1 is even growth, and 0.1 the square. */
    static List<Row> growth() {
        List<Row> rows = new ArrayList<>();
        for (Growth.Work work : Growth.Work.values()) {
            String small = "Growth.run:1:" + work;
            int large = 10 * work.size;
            rows.add(peer(small, String.format(Locale.ROOT, work.label, work.size), work.size));
            rows.add(new Row(
                    "Growth.run:10:" + work, String.format(Locale.ROOT, work.label, large), large, List.of(small)));
        }
        return rows;
    }

    private static List<Row> scaling() {
        List<Row> rows = new ArrayList<>();
        List<String> plain = List.of("OneClip.vector:" + Scene.SAMPLE);
        for (Scaling.Shape shape : Scaling.Shape.values())
            rows.add(new Row("Scaling.frame:" + shape, "sample: " + shape.label, shape.joints(), plain));
        long joints = (long) Scene.CHARACTERS * Humanoid.create().rig().jointCount();
        rows.add(peer("Threading.twoJvms", "sample: two one-thread JVMs", 2 * joints));
        rows.add(new Row("Threading.twoThreads", "sample: two threads", 2 * joints, List.of("Threading.twoJvms")));
        return rows;
    }

    private static Row peer(String benchmark, String label, long units) {
        return new Row(benchmark, label, units, List.of());
    }

    boolean isOurs() {
        return !peers.isEmpty();
    }

    /** Tells whether it times frames of ours, which must make no garbage. */
    boolean mustBeClean() {
        return isOurs() && !benchmark.matches("(Loading|Growth)\\..*");
    }

    /** Tells whether it is compared with the last release when no rows are chosen. */
    boolean isHeadline() {
        return benchmark.matches("(Game|Skeletons|Figures|Walkers)\\..*|(OneClip|TwoClips)\\..*:"
                + Scene.names().get(0));
    }

    String pattern() {
        return Pattern.quote("." + benchmark.replaceFirst(":.*", "")) + "$";
    }
}
