package dev.karakuri.formats.own;

import static dev.karakuri.formats.internal.JsonObject.floats;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The entries of springs among a rig's constraints. */
final class SpringSection {
    private static final float[] ZERO = {0, 0, 0};
    private static final List<Spring2D.Aspect> ASPECTS = List.of(Spring2D.Aspect.values());

    static final ConstraintFormat<Spring3D> SOLID = ConstraintFormat.of(
                    "spring3d", Spring3D.class, 1, Rig.MAX_JOINTS, SpringSection::create)
            .newIn(2)
            .key("bones", SpringSection::writeBones, (spring, json) -> spring, null)
            .key(
                    "colliders",
                    spring -> spring.colliders().isEmpty()
                            ? null
                            : spring.colliders().stream()
                                    .map(SpringSection::write)
                                    .toList(),
                    (spring, json) -> spring.colliders(json.map(each -> each.checked(() -> readCollider(each)))),
                    null)
            .joint("relativeTo", Spring3D::relativeTo, Spring3D::relativeTo)
            .flag("relativeToCharacter", Spring3D::isRelativeToCharacter, SpringSection::withCharacter, false);

    static final ConstraintFormat<Spring2D> FLAT = ConstraintFormat.of(
                    "spring2d", Spring2D.class, 1, 1, SpringSection::createFlat)
            .newIn(2)
            .numbers("tip", spring -> floats(spring.tipX(), spring.tipY()), (spring, tip) -> spring, 0, 0)
            .numbers("weights", SpringSection::weights, SpringSection::weighted, 1, 0, 0, 0, 0)
            .number("inertia", Spring2D::inertia, Spring2D::inertia, 1)
            .number("stiffness", Spring2D::stiffness, Spring2D::stiffness, 100)
            .number("drag", Spring2D::drag, Spring2D::drag, 0.15f)
            .number("mass", Spring2D::mass, Spring2D::mass, 1)
            .number("gravity", Spring2D::gravity, Spring2D::gravity, 0)
            .number("wind", Spring2D::wind, Spring2D::wind, 0)
            .number("speedLimit", Spring2D::speedLimit, Spring2D::speedLimit, Float.MAX_VALUE)
            .flag(
                    "relativeToCharacter",
                    Spring2D::isRelativeToCharacter,
                    (spring, relative) -> relative ? spring.relativeToCharacter() : spring,
                    false);

    private enum Shape {
        SPHERE,
        CAPSULE,
        PLANE
    }

    private SpringSection() {}

    private static Spring2D createFlat(ConstraintFormat.Header header) {
        float[] tip = header.json().get("tip").floats(0, 0);
        return Spring2D.of(header.name(), header.joint(0), tip[0], tip[1]);
    }

    private static float[] weights(Spring2D spring) {
        float[] weights = new float[ASPECTS.size()];
        for (int i = 0; i < weights.length; i++) weights[i] = spring.weight(ASPECTS.get(i));
        return weights;
    }

    private static Spring2D weighted(Spring2D plain, float[] weights) {
        Spring2D spring = plain;
        for (int i = 0; i < weights.length; i++) spring = spring.weight(ASPECTS.get(i), weights[i]);
        return spring;
    }

    private static Spring3D create(ConstraintFormat.Header header) {
        Json bones = header.json().get("bones");
        if (!bones.exists()) return Spring3D.of(header.name(), header.allJoints());
        int count = header.joints().size();
        if (bones.size() != 1 && bones.size() != count)
            throw bones.error("has %s items, but needs one for all the joints, or one for each of the %s"
                    .formatted(bones.size(), count));
        return Spring3D.of(
                header.name(),
                IntStream.range(0, count)
                        .mapToObj(i -> {
                            Json bone = bones.get(bones.size() == 1 ? 0 : i);
                            return bone.checked(() -> readBone(header.joint(i), bone));
                        })
                        .toList());
    }

    private static Spring3D withCharacter(Spring3D spring, boolean relative) {
        if (relative && spring.relativeTo() != null)
            throw new IllegalArgumentException("a spring cannot swing relative to both a joint and the character");
        return relative ? spring.relativeToCharacter() : spring;
    }

    private static List<JsonObject> writeBones(Spring3D spring) {
        return spring.bones().stream()
                .map(bone -> new JsonObject()
                        .put("stiffness", bone.stiffness(), 1f)
                        .put("drag", bone.drag(), 0.5f)
                        .put("radius", bone.radius(), 0f)
                        .put("gravity", xyz(bone::gravity), ZERO)
                        .put("tip", xyz(bone::tip), ZERO))
                .toList();
    }

    private static SpringBone readBone(String joint, Json json) {
        json.allowing("stiffness", "drag", "radius", "gravity", "tip");
        Vector3f gravity = vector(json.get("gravity")), tip = vector(json.get("tip"));
        return SpringBone.of(joint)
                .stiffness(json.get("stiffness").number(1))
                .drag(json.get("drag").number(0.5f))
                .radius(json.get("radius").number(0))
                .gravity(gravity.x, gravity.y, gravity.z)
                .tip(tip.x, tip.y, tip.z);
    }

    private static JsonObject write(Collider collider) {
        Shape shape = shapeOf(collider);
        return new JsonObject()
                .put("shape", JsonObject.nameOf(shape))
                .put("joint", collider.joint())
                .put("from", xyz(collider::from), ZERO)
                .put("to", shape == Shape.CAPSULE ? xyz(collider::to) : null)
                .put("normal", xyz(collider::normal), ZERO)
                .put("radius", collider.radius(), 0f)
                .put("inside", collider.isInside(), false);
    }

    private static Shape shapeOf(Collider collider) {
        if (collider.isPlane()) return Shape.PLANE;
        return Arrays.equals(xyz(collider::from), xyz(collider::to)) ? Shape.SPHERE : Shape.CAPSULE;
    }

    private static Collider readCollider(Json json) {
        String joint = json.get("joint").string();
        Vector3f from = vector(json.get("from"));
        float radius = json.get("radius").number(0);
        Collider collider = switch (json.get("shape").constant(Shape.class)) {
            case SPHERE -> {
                json.allowing("shape", "joint", "from", "inside", "radius");
                yield Collider.sphere(joint, from, radius);
            }
            case CAPSULE -> {
                json.allowing("shape", "joint", "from", "inside", "radius", "to");
                yield Collider.capsule(joint, from, vector(json.get("to")), radius);
            }
            case PLANE -> {
                json.allowing("shape", "joint", "from", "inside", "normal");
                yield Collider.plane(joint, from, vector(json.get("normal")));
            }
        };
        return json.get("inside").bool(false) ? collider.inside() : collider;
    }

    private static Vector3f vector(Json json) {
        return new Vector3f(json.floats(0, 0, 0));
    }

    private static float[] xyz(UnaryOperator<Vector3f> getter) {
        Vector3f vector = getter.apply(new Vector3f());
        return floats(vector.x, vector.y, vector.z);
    }
}
