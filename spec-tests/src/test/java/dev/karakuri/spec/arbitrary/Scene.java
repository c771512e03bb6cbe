package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Values.lists;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A rig with some clips and, in 2D, some motions. */
public record Scene(RigSketch rig, List<ClipSketch> clips, List<MotionSketch> motions) {
    static Arbitrary<Scene> flat(MoveKind... excluded) {
        return Combinators.combine(RigSketch.flatWithPieces(), someClips(), lists(MotionSketch.without(excluded), 1, 2))
                .as(Scene::new);
    }

    static Arbitrary<Scene> solid() {
        return Combinators.combine(RigSketch.solidWithPieces(), someClips())
                .as((rig, clips) -> new Scene(rig, clips, List.of()));
    }

    private static Arbitrary<List<ClipSketch>> someClips() {
        return lists(ClipSketch.of(ClipSketch.Keyed.values()), 1, 5);
    }

    /** Builds it all anew, as a file would hold it. */
    public Asset asset() {
        Rig built = rig.build();
        List<Animation> animations = IntStream.range(0, clips.size())
                .mapToObj(i -> clips.get(i).animation(built, "clip" + i))
                .toList();
        if (built instanceof Rig3D solid) return Asset3D.of(solid, animations);
        List<Motion> moving = IntStream.range(0, motions.size())
                .mapToObj(i -> motions.get(i).build("motion" + i, built.jointCount()))
                .toList();
        return Asset2D.of((Rig2D) built, animations, moving);
    }

    public Repertoire build() {
        return new Repertoire(asset());
    }

    /** The same, with only those tracks that move joints. */
    public Scene sliding() {
        return new Scene(
                rig,
                clips.stream()
                        .map(clip -> new ClipSketch(
                                clip.tracks().stream()
                                        .filter(track -> track.keyed() == ClipSketch.Keyed.MOVE)
                                        .toList(),
                                clip.events()))
                        .toList(),
                motions);
    }

    @Override
    public String toString() {
        return Stream.of(List.of(rig), clips, motions)
                .flatMap(List::stream)
                .map(Object::toString)
                .collect(Collectors.joining("\n"));
    }
}
