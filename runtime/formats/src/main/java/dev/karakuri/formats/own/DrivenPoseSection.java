package dev.karakuri.formats.own;

import static dev.karakuri.formats.internal.JsonObject.floats;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.rig.DrivenPose;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.PoseCurve;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads and writes driven poses, each with its curves. */
final class DrivenPoseSection {
    static final ConstraintFormat<DrivenPose> FORMAT = ConstraintFormat.of(
                    "drivenPose", DrivenPose.class, 0, Rig.MAX_JOINTS, DrivenPoseSection::create)
            .newIn(2)
            .number("time", DrivenPose::time, DrivenPose::time, 0)
            .number("period", DrivenPose::period, DrivenPose::period, 0)
            .flag("additive", DrivenPose::additive, DrivenPose::additive, false)
            .key(
                    "aspect",
                    DrivenPose::aspect,
                    (driven, json) -> driven.aspect(json.constant(Aspect.ANGLE)),
                    Aspect.ANGLE)
            .flag("local", DrivenPose::local, DrivenPose::local, true)
            .numbers("axis", DrivenPoseSection::axis, (driven, v) -> driven.axis(v[0], v[1], v[2]), 0, 0, 1)
            .number("restReading", DrivenPose::restReading, DrivenPose::restReading, 0)
            .number("rate", DrivenPose::rate, DrivenPose::rate, 1)
            .key(
                    "curves",
                    driven -> driven.curves().stream()
                            .map(DrivenPoseSection::write)
                            .toList(),
                    (driven, json) -> driven,
                    null);

    private DrivenPoseSection() {}

    private static DrivenPose create(ConstraintFormat.Header header) {
        DrivenPose driven =
                DrivenPose.of(header.name(), header.json().get("curves").map(DrivenPoseSection::read));
        if (header.json().has("joints") && !Set.copyOf(header.joints()).equals(Set.copyOf(driven.joints())))
            throw header.json().get("joints").error("must be those that its curves change: " + driven.joints());
        return driven;
    }

    private static float[] axis(DrivenPose driven) {
        Vector3f axis = driven.axis(new Vector3f());
        return floats(axis.x, axis.y, axis.z);
    }

    private static JsonObject write(PoseCurve curve) {
        return new JsonObject()
                .put("target", curve.target())
                .put("property", curve.property())
                .put("times", curve.times())
                .put("values", curve.property() == Property.PICTURE ? curve.pictures() : curve.values());
    }

    private static PoseCurve read(Json json) {
        json.allowing("target", "property", "times", "values");
        String target = json.get("target").string();
        Property property = json.get("property").constant(Property.class);
        float[] times = json.get("times").floats();
        if (property != Property.PICTURE)
            return PoseCurve.of(target, property, times, json.get("values").floats());
        List<@Nullable String> pictures = new ArrayList<>();
        for (Json picture : json.get("values").items()) pictures.add(picture.stringOrNull());
        return PoseCurve.ofPictures(target, times, pictures);
    }
}
