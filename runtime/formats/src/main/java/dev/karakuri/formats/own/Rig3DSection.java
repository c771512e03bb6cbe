package dev.karakuri.formats.own;

import static dev.karakuri.formats.internal.JsonObject.floats;

import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A 3D rig, and how its joints line up with the nodes of the file that it came from. */
final class Rig3DSection {
    private Rig3DSection() {}

    static JsonObject write(Rig3D rig) {
        return new JsonObject()
                .lines(
                        "joints",
                        IntStream.range(0, rig.jointCount())
                                .mapToObj(rig::restJoint)
                                .toList(),
                        Rig3DSection::write)
                .lines("skins", rig.skins(), Rig3DSection::write)
                .lines("constraints", rig.constraints(), ConstraintSection::write);
    }

    static Rig3D read(Json json, List<ModifierKind> gameKinds) {
        json.allowing("joints", "skins", "constraints");
        Rig3D.Builder rig = Rig3D.builder();
        json.get("joints").map(Rig3DSection::joint).forEach(rig::joint);
        json.get("skins").map(Rig3DSection::skin).forEach(rig::skin);
        json.get("constraints")
                .map(constraint -> ConstraintSection.read(constraint, gameKinds))
                .forEach(rig::constraint);
        return json.checked(rig::build);
    }

    static JsonObject write(Joint3D joint) {
        Vector3f at = joint.position(), scale = joint.scale();
        Quaternionf rotation = joint.rotation();
        return new JsonObject()
                .put("name", joint.name())
                .put("parent", joint.parent())
                .put("at", floats(at.x, at.y, at.z), floats(0, 0, 0))
                .put("rotation", floats(rotation.x, rotation.y, rotation.z, rotation.w), floats(0, 0, 0, 1))
                .put("scale", floats(scale.x, scale.y, scale.z), floats(1, 1, 1))
                .put("morphs", joint.morphWeights(), floats());
    }

    static Joint3D joint(Json json) {
        json.allowing("name", "parent", "at", "rotation", "scale", "morphs");
        float[] at = json.get("at").floats(0, 0, 0), scale = json.get("scale").floats(1, 1, 1);
        float[] rotation = json.get("rotation").floats(0, 0, 0, 1);
        return Joint3D.named(json.get("name").string())
                .under(json.get("parent").stringOrNull())
                .at(at[0], at[1], at[2])
                .rotation(new Quaternionf(rotation[0], rotation[1], rotation[2], rotation[3]))
                .scale(scale[0], scale[1], scale[2])
                .morphWeights(json.get("morphs").floats());
    }

    private static JsonObject write(Skin skin) {
        return new JsonObject()
                .put("name", skin.name(), "")
                .lines(
                        "joints",
                        IntStream.range(0, skin.joints().size()).boxed().toList(),
                        entry -> {
                            Matrix4f m = skin.inverseBind(entry, new Matrix4f());
                            return new JsonObject()
                                    .put("joint", skin.joints().get(entry))
                                    .put(
                                            "inverseBind",
                                            floats(
                                                    m.m00(), m.m01(), m.m02(), m.m10(), m.m11(), m.m12(), m.m20(),
                                                    m.m21(), m.m22(), m.m30(), m.m31(), m.m32()),
                                            identity());
                        });
    }

    private static Skin skin(Json json) {
        Json entries = json.allowing("name", "joints").get("joints");
        return Skin.of(
                json.get("name").string(""),
                entries.map(entry ->
                        entry.allowing("joint", "inverseBind").get("joint").string()),
                entries.map(entry -> {
                    float[] m = entry.get("inverseBind").floats(identity());
                    return new Matrix4f(
                            m[0], m[1], m[2], 0, m[3], m[4], m[5], 0, m[6], m[7], m[8], 0, m[9], m[10], m[11], 1);
                }));
    }

    private static float[] identity() {
        return floats(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
    }

    static JsonObject write(Contents.Node node) {
        return new JsonObject()
                .put("joint", node.joint())
                .put("mesh", node.mesh(), Rig.NONE)
                .put("skin", node.skin(), Rig.NONE);
    }

    static List<Contents.Node> nodes(Json json, Rig3D rig) {
        if (!json.exists()) return Contents.Node.plain(rig);
        List<Contents.Node> nodes = json.map(node -> new Contents.Node(
                node.allowing("joint", "mesh", "skin").get("joint").stringOrNull(),
                node.get("mesh").count(Rig.NONE),
                node.has("skin")
                        ? Require.between(
                                "skin", node.get("skin").count(), 0, rig.skins().size() - 1)
                        : Rig.NONE));
        List<String> named = nodes.stream()
                .map(Contents.Node::joint)
                .filter(Objects::nonNull)
                .toList();
        boolean known = named.stream().allMatch(joint -> rig.findJoint(joint) != Rig.NONE);
        if (!known || Set.copyOf(named).size() < named.size())
            throw json.error("must name each joint once at most, and only joints of the rig");
        return nodes;
    }
}
