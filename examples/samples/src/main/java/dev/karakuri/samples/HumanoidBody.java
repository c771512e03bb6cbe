package dev.karakuri.samples;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.Mesh3D;
import dev.karakuri.mesh.MeshMaterial;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Makes the sample humanoid's body: a wooden doll in a shirt, of rounded limbs that bend at their joints. */
public final class HumanoidBody {
    private static final int SIDES = 12, CAP_RINGS = 4;
    private static final MeshMaterial WOOD = paint("wood", 0.79f, 0.5f, 0.25f),
            SHIRT = paint("shirt", 0.68f, 0.07f, 0.05f),
            TROUSERS = paint("trousers", 0.03f, 0.09f, 0.25f),
            LACQUER = paint("lacquer", 0.025f, 0.02f, 0.02f);

    private final Rig3D rig;
    private final Character3D atRest;
    private final Map<MeshMaterial, Shape> shapes = new LinkedHashMap<>();

    /** The triangles of one material. */
    private static final class Shape {
        final List<Float> positions = new ArrayList<>(), weights = new ArrayList<>();
        final IntStream.Builder joints = IntStream.builder(), triangles = IntStream.builder();
    }

    private HumanoidBody(Rig3D rig) {
        this.rig = rig;
        atRest = Character3D.of(rig);
    }

    /** Builds the {@link Humanoid}, with its meshes. */
    public static Asset3D create() {
        Asset3D bare = Humanoid.create();
        return bare.withMeshes(new HumanoidBody(bare.rig()).meshes());
    }

    /** Makes the meshes for a humanoid's rig that has more joints, along which a ponytail runs. */
    static List<BoundMesh> withPonytail(Rig3D rig, List<String> joints) {
        HumanoidBody body = new HumanoidBody(rig);
        for (int link = 0; link + 1 < joints.size(); link++)
            body.bone(LACQUER, joints.get(link), joints.get(link + 1), 0.036f - 0.006f * link, 0.03f - 0.006f * link);
        return body.meshes();
    }

    private static MeshMaterial paint(String name, float red, float green, float blue) {
        return MeshMaterial.PLAIN.name(name).color(red, green, blue, 1);
    }

    private List<BoundMesh> meshes() {
        limb(
                TROUSERS,
                "hips",
                at("thigh.R").add(0.035f, 0.03f, 0),
                at("thigh.L").add(-0.035f, 0.03f, 0),
                0.105f,
                0.105f);
        bone(SHIRT, "waist", "spine", 0.115f, 0.125f);
        bone(SHIRT, "spine", "chest", 0.125f, 0.125f);
        limb(
                SHIRT,
                "chest",
                at("upperArm.R").add(0.07f, -0.02f, 0),
                at("upperArm.L").add(-0.07f, -0.02f, 0),
                0.095f,
                0.095f);
        bone(WOOD, "neck", "head", 0.042f, 0.04f);
        limb(WOOD, "head", at("head").add(0, 0.02f, 0.005f), at("head").add(0, 0.055f, 0), 0.09f, 0.1f);
        limb(LACQUER, "head", at("head").add(0, 0.06f, -0.025f), at("head").add(0, 0.08f, -0.012f), 0.097f, 0.1f);
        limb(LACQUER, "crown", at("crown").add(0, 0.05f, -0.05f), at("crown").add(0, 0.08f, -0.075f), 0.03f, 0.04f);
        for (String side : List.of(".L", ".R")) {
            limb(
                    LACQUER,
                    "eye" + side,
                    at("eye" + side).add(0, -0.012f, 0.008f),
                    at("eye" + side).add(0, -0.002f, 0.008f),
                    0.011f,
                    0.011f);
            bone(SHIRT, "upperArm" + side, "forearm" + side, 0.056f, 0.046f);
            bone(WOOD, "forearm" + side, "hand" + side, 0.038f, 0.027f);
            limb(
                    WOOD,
                    "hand" + side,
                    at("index1" + side).add(0, 0.025f, -0.005f),
                    at("ring1" + side).add(0, 0.025f, 0),
                    0.03f,
                    0.03f);
            for (String finger : List.of("thumb", "index", "middle", "ring", "little")) {
                for (int link = 1; link < 3; link++)
                    bone(WOOD, finger + link + side, finger + (link + 1) + side, 0.01f, 0.009f);
            }
            bone(TROUSERS, "thigh" + side, "shin" + side, 0.082f, 0.06f);
            bone(TROUSERS, "shin" + side, "foot" + side, 0.06f, 0.04f);
            limb(
                    LACQUER,
                    "foot" + side,
                    at("heel" + side).add(0, 0.035f, 0.02f),
                    at("toe" + side).add(0, 0.03f, 0.02f),
                    0.045f,
                    0.04f);
        }
        return shapes.entrySet().stream()
                .map(each -> bound(each.getValue(), each.getKey()))
                .toList();
    }

    private Vector3f at(String joint) {
        return atRest.worldPosition(rig.joint(joint), new Vector3f());
    }

    private void bone(MeshMaterial material, String joint, String child, float fromRadius, float toRadius) {
        limb(material, joint, at(joint), at(child), fromRadius, toRadius);
    }

    /** Adds a tapering capsule on a joint. If it starts at the joint, that end leans on the joint's parent too. */
    private void limb(
            MeshMaterial material, String name, Vector3f from, Vector3f to, float fromRadius, float toRadius) {
        Shape shape = shapes.computeIfAbsent(material, unused -> new Shape());
        int joint = rig.joint(name), first = shape.positions.size() / 3;
        Quaternionf along = new Quaternionf().rotationTo(new Vector3f(0, 0, 1), new Vector3f(to).sub(from));
        for (int ring = 0; ring < 2 * CAP_RINGS + 2; ring++) {
            boolean far = ring > CAP_RINGS;
            double latitude = Math.PI / 2 * (ring - CAP_RINGS - (far ? 1 : 0)) / CAP_RINGS;
            float leaning = !far && from.equals(at(name)) ? (float) (-0.4 * StrictMath.sin(latitude)) : 0;
            for (int side = 0; side < SIDES; side++) {
                double longitude = 2 * Math.PI * side / SIDES, across = StrictMath.cos(latitude);
                Vector3f point = new Vector3f()
                        .set(
                                across * StrictMath.cos(longitude),
                                across * StrictMath.sin(longitude),
                                StrictMath.sin(latitude))
                        .mul(far ? toRadius : fromRadius)
                        .rotate(along)
                        .add(far ? to : from);
                shape.positions.addAll(List.of(point.x, point.y, point.z));
                shape.joints.add(joint).add(Math.max(0, rig.parent(joint)));
                shape.weights.addAll(List.of(1 - leaning, leaning));
                int own = first + ring * SIDES + side, next = first + ring * SIDES + (side + 1) % SIDES;
                if (ring > 0)
                    IntStream.of(own - SIDES, next - SIDES, next, own - SIDES, next, own)
                            .forEach(shape.triangles);
            }
        }
    }

    private BoundMesh bound(Shape shape, MeshMaterial material) {
        Mesh3D mesh = Mesh3D.builder(
                        floats(shape.positions), shape.triangles.build().toArray())
                .skinned(2, shape.joints.build().toArray(), floats(shape.weights))
                .build();
        return BoundMesh.skinned(rig, mesh, material, 0, 0);
    }

    private static float[] floats(List<Float> numbers) {
        float[] floats = new float[numbers.size()];
        for (int i = 0; i < floats.length; i++) floats[i] = numbers.get(i);
        return floats;
    }
}
