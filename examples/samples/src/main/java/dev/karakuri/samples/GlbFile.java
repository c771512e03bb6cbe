package dev.karakuri.samples;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mesh.Mesh3D;
import dev.karakuri.mesh.MeshMaterial;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Lays out a model whose meshes all use its first skin, and whose tracks are linear, as a binary glTF file. Used once. */
final class GlbFile {
    private static final int MAGIC = 0x46546C67, JSON_CHUNK = 0x4E4F534A, BINARY_CHUNK = 0x004E4942, HEADERS = 28;
    private static final int UNSIGNED_SHORT = 5123, FLOAT = 5126, INFLUENCES = 4;

    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final List<Object> views = new ArrayList<>(), accessors = new ArrayList<>();

    private GlbFile() {}

    static byte[] of(Asset3D model) throws IOException {
        return new GlbFile().write(model);
    }

    private byte[] write(Asset3D model) throws IOException {
        Rig3D rig = model.rig();
        Skin skin = rig.skins().get(0);
        List<Object> nodes = IntStream.range(0, rig.jointCount())
                .mapToObj(joint -> node(rig, joint))
                .collect(Collectors.toCollection(ArrayList::new));
        nodes.add(Map.of("name", "body", "mesh", 0, "skin", 0));
        float[] binds = new float[16 * skin.joints().size()];
        for (int i = 0; i < binds.length; i++)
            binds[i] = skin.inverseBind(i / 16, new Matrix4f()).get(i % 16 / 4, i % 4);
        Map<String, Object> root = new TreeMap<>(Map.of(
                "asset",
                Map.of("version", "2.0"),
                "scene",
                0,
                "scenes",
                List.of(Map.of("nodes", List.of(0, rig.jointCount()))),
                "nodes",
                nodes,
                "skins",
                List.of(Map.of(
                        "joints",
                        skin.joints().stream().map(rig::joint).toList(),
                        "inverseBindMatrices",
                        floats(binds, "MAT4", 16))),
                "meshes",
                List.of(Map.of(
                        "primitives",
                        IntStream.range(0, model.meshes().size())
                                .mapToObj(i -> primitive(model.meshes().get(i).mesh(), i))
                                .toList())),
                "materials",
                model.meshes().stream().map(mesh -> material(mesh.material())).toList(),
                "animations",
                model.animations().stream()
                        .map(animation -> animation(animation, rig))
                        .toList()));
        root.putAll(Map.of(
                "accessors", accessors, "bufferViews", views, "buffers", List.of(Map.of("byteLength", binary.size()))));

        ByteArrayOutputStream json = new ByteArrayOutputStream();
        try (JsonGenerator out = new JsonFactory().createGenerator(json)) {
            write(root, out);
        }
        while (json.size() % Integer.BYTES != 0) json.write(' ');
        int length = HEADERS + json.size() + binary.size();
        return little(length)
                .putInt(MAGIC)
                .putInt(2)
                .putInt(length)
                .putInt(json.size())
                .putInt(JSON_CHUNK)
                .put(json.toByteArray())
                .putInt(binary.size())
                .putInt(BINARY_CHUNK)
                .put(binary.toByteArray())
                .array();
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> members) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : new TreeMap<>(members).entrySet()) {
                out.writeFieldName((String) member.getKey());
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) write(item, out);
            out.writeEndArray();
        } else if (value instanceof Float number) {
            // The JDKs print a float in different digits, and its exact value in the same.
            out.writeNumber(new BigDecimal(number));
        } else {
            out.writeObject(value);
        }
    }

    private static Object node(Rig3D rig, int joint) {
        Vector3f at = rig.restJoint(joint).position();
        Map<String, Object> node =
                new HashMap<>(Map.of("name", rig.jointNames().get(joint), "translation", List.of(at.x, at.y, at.z)));
        if (rig.children(joint).length > 0)
            node.put("children", IntStream.of(rig.children(joint)).boxed().toList());
        return node;
    }

    private static Object material(MeshMaterial material) {
        Vector4f color = material.color();
        return Map.of(
                "name",
                material.name(),
                "pbrMetallicRoughness",
                Map.of("baseColorFactor", List.of(color.x, color.y, color.z, color.w), "metallicFactor", 0));
    }

    private Object primitive(Mesh3D mesh, int material) {
        int[] own = mesh.joints(), joints = new int[INFLUENCES * mesh.vertexCount()];
        float[] shares = mesh.weights(), weights = new float[joints.length];
        for (int i = 0; i < own.length; i++) {
            int at = i / mesh.influencesPerVertex() * INFLUENCES + i % mesh.influencesPerVertex();
            joints[at] = own[i];
            weights[at] = shares[i];
        }
        return Map.of(
                "material",
                material,
                "indices",
                shorts(mesh.triangles(), "SCALAR", 1),
                "attributes",
                Map.of(
                        "POSITION",
                        floats(mesh.positions(), "VEC3", 3),
                        "NORMAL",
                        floats(mesh.normals(), "VEC3", 3),
                        "JOINTS_0",
                        shorts(joints, "VEC4", INFLUENCES),
                        "WEIGHTS_0",
                        floats(weights, "VEC4", INFLUENCES)));
    }

    private Object animation(Animation animation, Rig3D rig) {
        List<Object> samplers = new ArrayList<>(), channels = new ArrayList<>();
        Map<FloatBuffer, Integer> inputs = new HashMap<>();
        for (Track track : animation.tracks()) {
            float[] times = new float[track.keyCount()], values = new float[times.length * track.width()];
            for (int key = 0; key < times.length; key++) times[key] = (float) track.time(key);
            for (int i = 0; i < values.length; i++) values[i] = track.value(i / track.width(), i % track.width());
            channels.add(Map.of(
                    "sampler",
                    samplers.size(),
                    "target",
                    Map.of(
                            "node",
                            rig.joint(track.target()),
                            "path",
                            track.property().name().toLowerCase(Locale.ROOT))));
            samplers.add(Map.of(
                    "input",
                    inputs.computeIfAbsent(FloatBuffer.wrap(times), each -> floats(times, "SCALAR", 1)),
                    "output",
                    floats(values, "VEC" + track.width(), track.width())));
        }
        return Map.of("name", animation.name(), "samplers", samplers, "channels", channels);
    }

    private int floats(float[] numbers, String type, int width) {
        ByteBuffer bytes = little(numbers.length * Float.BYTES);
        bytes.asFloatBuffer().put(numbers);
        Map<String, Object> accessor =
                new HashMap<>(Map.of("componentType", FLOAT, "type", type, "count", numbers.length / width));
        // glTF asks for the bounds of positions and of times.
        if (width == 1 || width == 3)
            accessor.putAll(
                    Map.of("min", extremes(numbers, width, Math::min), "max", extremes(numbers, width, Math::max)));
        return add(accessor, bytes);
    }

    private static List<Float> extremes(float[] numbers, int width, BinaryOperator<Float> choose) {
        return IntStream.range(0, width)
                .mapToObj(column -> IntStream.range(0, numbers.length / width)
                        .mapToObj(row -> numbers[row * width + column])
                        .reduce(choose)
                        .orElseThrow())
                .toList();
    }

    private int shorts(int[] numbers, String type, int width) {
        ByteBuffer bytes = little(numbers.length * Short.BYTES);
        for (int number : numbers) bytes.putShort((short) number);
        return add(
                new HashMap<>(Map.of("componentType", UNSIGNED_SHORT, "type", type, "count", numbers.length / width)),
                bytes);
    }

    private int add(Map<String, Object> accessor, ByteBuffer bytes) {
        accessor.put("bufferView", views.size());
        views.add(Map.of("buffer", 0, "byteOffset", binary.size(), "byteLength", bytes.capacity()));
        byte[] data = new byte[bytes.capacity()];
        bytes.get(0, data);
        binary.writeBytes(data);
        while (binary.size() % Integer.BYTES != 0) binary.write(0);
        accessors.add(accessor);
        return accessors.size() - 1;
    }

    private static ByteBuffer little(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
