package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Settings.setting;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.picks;

import dev.karakuri.rig.DrivenPose;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.PoseCurve;
import dev.karakuri.rig.Property;
import java.util.List;
import net.jqwik.api.Arbitrary;

/** Driven poses, as pieces of a rig. */
final class DrivenPieces {
    private static final float[] TIMES = {0, 1};

    private DrivenPieces() {}

    static Arbitrary<Call<RigDraft>> flat() {
        return call("drivenPose", picks(), picks(), settings(), (rig, pick, target, settings) -> {
            String name = rig.newName(), joint = rig.joint(pick);
            Picture picture = Picture.of("mesh.png")
                    .mesh(Mesh.of(0, 0, 2, 0, 0, 2)
                            .textured(new float[] {0, 0, 1, 0, 0, 1}, 0, 1, 2)
                            .deformedBy(name));
            DrivenPose driven = DrivenPose.of(
                    name,
                    List.of(
                            PoseCurve.of(joint, Property.ANGLE, TIMES, -20, 50),
                            PoseCurve.of(name, Property.OPACITY, TIMES, 1, 0.3f),
                            PoseCurve.of(name, Property.DEFORM, TIMES, 0, 0, 0, 0, 0, 0, 1, 0, 0, -1, 1, 1),
                            PoseCurve.ofPictures(name, new float[] {0, 0.5f}, List.of("a", "b"))));
            rig.flat
                    .part(Part.on(joint).name(name).picture("a", picture).picture("b", picture))
                    .constraint(settings.appliedTo(driven.target(rig.target(target))));
        });
    }

    static Arbitrary<Call<RigDraft>> solid() {
        return call("drivenPose", picks(), picks(), settings(), (rig, pick, target, settings) -> {
            String joint = rig.joint(pick);
            DrivenPose driven = DrivenPose.of(
                    rig.newName(),
                    List.of(
                            PoseCurve.of(joint, Property.ROTATION, TIMES, 0, 0, 0, 1, 1, 2, 0, 4),
                            PoseCurve.of(joint, Property.TRANSLATION, TIMES, 1, 0, 0, 0, 1, 0.5f),
                            PoseCurve.of(joint, Property.MORPH_WEIGHTS, TIMES, 0, 1, 1, 0)));
            rig.solid
                    .changeJoint(joint, each -> each.morphWeights(0, 0.5f))
                    .constraint(
                            settings.appliedTo(driven.target(rig.target(target)).axis(1, 0, 1)));
        });
    }

    private static Arbitrary<Settings<DrivenPose>> settings() {
        return Settings.allOf(List.of(
                setting("weight", 30, numbers(0, 1), DrivenPose::weight),
                setting("time", 70, numbers(0, 1), DrivenPose::time),
                setting("rate", 100, numbers(-0.01, 0.01), DrivenPose::rate),
                setting("from", 30, numbers(-40, 40), DrivenPose::restReading),
                setting("additive", 50, flags(), DrivenPose::additive)));
    }
}
