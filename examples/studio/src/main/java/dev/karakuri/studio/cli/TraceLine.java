package dev.karakuri.studio.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.draw.DrawList;
import dev.karakuri.pose.Hitbox;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.io.IOException;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector4f;

/** Writes one moment of a character, as the members of a line of {@code trace}. */
final class TraceLine {
    private static final int MATRIX_3D = 16;
    private static final int MATRIX_2D = 6;

    private final JsonGenerator json;

    TraceLine(JsonGenerator json) {
        this.json = json;
    }

    void write(double time, AnimatedCharacter character, List<String> states, List<String> events) throws IOException {
        json.writeNumberField("time", time);
        joints(character);
        if (character instanceof Character3D skeleton) {
            palettes(skeleton);
            morphs(skeleton);
        }
        if (character instanceof Character2D figure) {
            parts(figure);
            if (!figure.rig().hitbox().equals(Box.EMPTY)) hitbox(figure.hitbox());
        }
        if (!states.isEmpty()) names("states", states);
        names("events", events);
    }

    private void names(String field, List<String> names) throws IOException {
        json.writeArrayFieldStart(field);
        for (String name : names) json.writeString(name);
        json.writeEndArray();
    }

    private void parts(Character2D character) throws IOException {
        DrawList list = character.rig().yUp() ? DrawList.yUp() : DrawList.yDown();
        double[] areas = areas(character, list);
        list.clear();
        list.setClipping(false);
        list.add(character);
        json.writeArrayFieldStart("parts");
        for (int entry = 0; entry < list.size(); entry++) {
            Vector4f color = list.color(entry, new Vector4f());
            float[] positions = new float[2 * list.vertexCount(entry)];
            list.positions(entry, positions, 0);
            json.writeStartObject();
            json.writeStringField(
                    "name", character.rig().parts().get(list.part(entry)).name());
            json.writeStringField("texture", list.picture(list.pictureId(entry)).name());
            numbers("color", color.x, color.y, color.z, color.w);
            numbers("vertices", positions);
            json.writeNumberField("area", (float) areas[list.part(entry)]);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Measures how much of each part clipping leaves. */
    private static double[] areas(Character2D character, DrawList list) {
        double[] areas = new double[character.rig().parts().size()];
        list.add(character);
        for (int entry = 0; entry < list.size(); entry++) {
            float[] points = new float[2 * list.vertexCount(entry)];
            short[] triangles = new short[list.indexCount(entry)];
            list.positions(entry, points, 0);
            list.indices(entry, 0, triangles, 0);
            for (int i = 0; i < triangles.length; i += 3) {
                int a = 2 * triangles[i], b = 2 * triangles[i + 1], c = 2 * triangles[i + 2];
                double x = points[a], y = points[a + 1];
                areas[list.part(entry)] +=
                        Math.abs((points[b] - x) * (points[c + 1] - y) - (points[b + 1] - y) * (points[c] - x)) / 2;
            }
        }
        return areas;
    }

    private void hitbox(Hitbox hitbox) throws IOException {
        json.writeArrayFieldStart("hitbox");
        for (int[] corner : new int[][] {{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
            Vector2d point = hitbox.point(corner[0], corner[1], new Vector2d());
            json.writeNumber((float) point.x);
            json.writeNumber((float) point.y);
        }
        json.writeEndArray();
    }

    private void joints(AnimatedCharacter character) throws IOException {
        List<String> names = character.rig().jointNames();
        int size = character instanceof Character3D ? MATRIX_3D : MATRIX_2D;
        float[] worlds = new float[names.size() * size];
        character.worlds(worlds, 0);
        json.writeObjectFieldStart("joints");
        for (int joint = 0; joint < names.size(); joint++) {
            json.writeFieldName(names.get(joint));
            matrix(worlds, joint, size);
        }
        json.writeEndObject();
    }

    private void palettes(Character3D character) throws IOException {
        List<Skin> skins = character.rig().skins();
        json.writeArrayFieldStart("palettes");
        for (int skin = 0; skin < skins.size(); skin++) {
            int entries = skins.get(skin).joints().size();
            float[] palette = new float[entries * MATRIX_3D];
            character.palette(skin, MatrixLayout.COLUMNS_4X4, palette, 0);
            json.writeStartArray();
            for (int entry = 0; entry < entries; entry++) matrix(palette, entry, MATRIX_3D);
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private void morphs(Character3D character) throws IOException {
        Rig3D rig = character.rig();
        json.writeObjectFieldStart("morphs");
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            float[] weights = new float[rig.morphCount(joint)];
            if (character.morphWeights(joint, weights, 0) > 0)
                numbers(rig.jointNames().get(joint), weights);
        }
        json.writeEndObject();
    }

    /** Writes a matrix column by column, without a 3D one's bottom row. */
    private void matrix(float[] matrices, int index, int size) throws IOException {
        json.writeStartArray();
        for (int i = 0; i < size; i++) {
            if (size == MATRIX_2D || i % 4 != 3) json.writeNumber(matrices[index * size + i]);
        }
        json.writeEndArray();
    }

    private void numbers(String key, float... numbers) throws IOException {
        json.writeArrayFieldStart(key);
        for (float number : numbers) json.writeNumber(number);
        json.writeEndArray();
    }
}
