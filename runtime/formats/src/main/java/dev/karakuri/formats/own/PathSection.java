package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.PathFollow2D.PositionMode;
import dev.karakuri.rig.PathFollow2D.SpacingMode;
import dev.karakuri.rig.PathFollow2D.TurnMode;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spline;

/** Reads and writes what a path adds to its mesh, and the constraint that follows one. */
final class PathSection {
    static final ConstraintFormat<PathFollow2D> FORMAT = ConstraintFormat.of(
                    "path2d",
                    PathFollow2D.class,
                    1,
                    Rig.MAX_JOINTS,
                    header -> PathFollow2D.of(
                            header.name(), header.json().get("part").string(), header.allJoints()))
            .newIn(2)
            .key("part", PathFollow2D::part, (follow, json) -> follow, null)
            .number("position", PathFollow2D::position, PathFollow2D::position, 0)
            .choice("positionMode", PathFollow2D::positionMode, PathFollow2D::positionMode, PositionMode.FRACTION)
            .number("spacing", PathFollow2D::spacing, PathFollow2D::spacing, 0)
            .choice("spacingMode", PathFollow2D::spacingMode, PathFollow2D::spacingMode, SpacingMode.LENGTH)
            .choice("turnMode", PathFollow2D::turnMode, PathFollow2D::turnMode, TurnMode.TANGENT)
            .number("angleOffset", PathFollow2D::angleOffset, PathFollow2D::angleOffset, 0)
            .flag("spacesPoints", PathFollow2D::spacesPoints, PathFollow2D::spacesPoints, true)
            .flag("doublesBack", PathFollow2D::doublesBack, PathFollow2D::doublesBack, true)
            .numbers(
                    "weights",
                    follow -> JsonObject.floats(follow.angleWeight(), follow.xWeight(), follow.yWeight()),
                    (follow, weights) -> follow.weights(weights[0], weights[1], weights[2]),
                    1,
                    1,
                    1)
            .forEachJoint("lengths", PathFollow2D::lengths, PathFollow2D::lengths, 0);

    private PathSection() {}

    /** Adds to a picture's entry. */
    static JsonObject write(JsonObject picture, Spline path, JsonObject controls) {
        return picture.put("path", controls)
                .since(2, "path")
                .put("closed", path.closed(), false)
                .put("constantSpeed", path.constantSpeed(), true)
                .put("distances", path.distances(), JsonObject.floats());
    }

    static Spline read(Json picture, Mesh controls) {
        picture.allowing("key", "name", "path", "closed", "constantSpeed", "distances");
        Spline path = Spline.of(controls)
                .closed(picture.get("closed").bool(false))
                .constantSpeed(picture.get("constantSpeed").bool(true));
        return picture.has("distances")
                ? path.distances(picture.get("distances").floats())
                : path;
    }
}
