package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Settings.setting;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.picks;

import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.PathFollow2D.PositionMode;
import dev.karakuri.rig.PathFollow2D.SpacingMode;
import dev.karakuri.rig.PathFollow2D.TurnMode;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Spline;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Paths, with joints that follow them. */
final class PathPieces {
    private PathPieces() {}

    static Arbitrary<Call<RigDraft>> flat() {
        Arbitrary<Settings<PathFollow2D>> follows = Settings.allOf(List.of(
                setting("weight", 30, numbers(0, 1), PathFollow2D::weight),
                setting(
                        "weights",
                        30,
                        numbers(0, 1),
                        (PathFollow2D follow, Float share) -> follow.weights(share, 1 - share, 0.5f)),
                setting("position", 80, numbers(-1, 2), PathFollow2D::position),
                setting("positionMode", 50, Arbitraries.of(PositionMode.class), PathFollow2D::positionMode),
                setting("spacing", 70, numbers(0, 0.4), PathFollow2D::spacing),
                setting("spacingMode", 70, Arbitraries.of(SpacingMode.class), PathFollow2D::spacingMode),
                setting("turnMode", 70, Arbitraries.of(TurnMode.class), PathFollow2D::turnMode),
                setting("angleOffset", 30, numbers(-90, 90), PathFollow2D::angleOffset),
                setting("spacesPoints", 30, flags(), PathFollow2D::spacesPoints)));
        return call("path", picks(), picks(), follows, PathPieces::add);
    }

    private static void add(RigDraft rig, int holder, int pick, Settings<PathFollow2D> settings) {
        String part = rig.newName();
        Spline path = Spline.through(0, 0, 3, 1, 4, 4).constantSpeed(pick % 3 != 0);
        Spline loop = Spline.loopThrough(2, 0, 0, 3, -2, -1).distances(3, 7, 12);
        List<String> joints = rig.limb(pick, 2).orElse(List.of(rig.joint(pick)));
        rig.flat
                .part(Part.on(rig.joint(holder))
                        .name(part)
                        .picture("a", Picture.ofPath("path", pick % 2 == 0 ? path : loop)))
                .outfit(Outfit.builder(part)
                        .picture(part, "a", Picture.ofPath("other", pick % 2 == 0 ? loop : path))
                        .build())
                .constraint(settings.appliedTo(PathFollow2D.of(rig.newName(), part, joints.toArray(String[]::new))
                        .lengths(Arrays.copyOf(new float[] {1.5f, 0}, joints.size()))));
    }
}
