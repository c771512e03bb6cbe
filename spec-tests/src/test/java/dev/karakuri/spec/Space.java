package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Readings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Lets one scenario run in 2D and in 3D, where an angle is a turn about z. */
enum Space {
    FLAT,
    SOLID;

    /** A chain of joints, each one unit along x from the one before. */
    Rig chain(String... names) {
        Rig2D.Builder flat = Rig2D.builder();
        Rig3D.Builder solid = Rig3D.builder();
        for (int i = 0; i < names.length; i++) {
            String parent = i == 0 ? null : names[i - 1];
            flat.joint(Joint2D.named(names[i]).under(parent).at(i == 0 ? 0 : 1, 0));
            solid.joint(Joint3D.named(names[i]).under(parent).at(i == 0 ? 0 : 1, 0, 0));
        }
        return this == FLAT ? flat.build() : solid.build();
    }

    /** Keys an angle; the numbers are time, degrees, time, degrees and so on. */
    Track angles(String joint, double... keys) {
        Track.Builder track = Track.of(joint, this == FLAT ? Property.ANGLE : Property.ROTATION);
        for (int i = 0; i < keys.length; i += 2) {
            Quaternionf q = aboutZ(keys[i + 1]);
            if (this == FLAT) track.linear(keys[i], (float) keys[i + 1]);
            else track.linear(keys[i], q.x, q.y, q.z, q.w);
        }
        return track.build();
    }

    /** Keys a joint's x, likewise. */
    Track xs(String joint, double... keys) {
        Property property = this == FLAT ? Property.X : Property.TRANSLATION;
        Track.Builder track = Track.of(joint, property);
        for (int i = 0; i < keys.length; i += 2)
            track.linear(keys[i], Arrays.copyOf(new float[] {(float) keys[i + 1]}, property.width()));
        return track.build();
    }

    static Quaternionf aboutZ(double degrees) {
        double half = Math.toRadians(degrees) / 2;
        return new Quaternionf(0, 0, (float) Math.sin(half), (float) Math.cos(half));
    }

    static Clip clip(Rig rig, String name, Track... tracks) {
        Animation.Builder animation = Animation.builder(name);
        for (Track track : tracks) animation.track(track);
        return Clip.of(rig, animation.build());
    }

    static AnimatedCharacter character(Rig rig) {
        return rig instanceof Rig2D flat ? Character2D.of(flat) : Character3D.of((Rig3D) rig);
    }

    static AnimatedCharacter playing(Playback playback) {
        AnimatedCharacter character = character(playback.clip().rig());
        character.mixer().play(playback);
        return character;
    }

    /** A joint's local angle, from -180 to 180. */
    static double angle(AnimatedCharacter character, String name) {
        int joint = character.rig().joint(name);
        if (character instanceof Character2D flat)
            return Math.IEEEremainder(flat.pose().angle(joint), 360);
        Quaternionf q = ((Character3D) character).pose().rotation(joint, new Quaternionf());
        return Math.IEEEremainder(Math.toDegrees(2 * Math.atan2(q.z, q.w)), 360);
    }

    static double x(AnimatedCharacter character, String name) {
        int joint = character.rig().joint(name);
        return character instanceof Character2D flat
                ? flat.pose().x(joint)
                : ((Character3D) character).pose().position(joint, new Vector3f()).x;
    }

    static void setAngle(AnimatedCharacter character, String name, float degrees) {
        int joint = character.rig().joint(name);
        if (character instanceof Character2D flat) flat.base().setAngle(joint, degrees);
        else ((Character3D) character).base().setRotation(joint, aboutZ(degrees));
    }

    static void setPosition(AnimatedCharacter character, double x, double y) {
        if (character instanceof Character2D flat) flat.placement().setPosition(x, y);
        else ((Character3D) character).placement().setPosition(x, y, 0);
    }

    static void attach(AnimatedCharacter host, AnimatedCharacter rider, int joint) {
        if (host instanceof Character2D flat) flat.attach((Character2D) rider, joint, 0);
        else ((Character3D) host).attach((Character3D) rider, joint);
    }

    /** A joint's world matrix, with a 2D one lying in the xy plane. */
    static Matrix4f world(AnimatedCharacter character, int joint) {
        if (character instanceof Character3D solid) return solid.world(joint, new Matrix4f());
        Matrix3x2f m = ((Character2D) character).world(joint, new Matrix3x2f());
        return new Matrix4f(m.m00, m.m01, 0, 0, m.m10, m.m11, 0, 0, 0, 0, 1, 0, m.m20, m.m21, 0, 1);
    }

    static float[] worlds(AnimatedCharacter character) {
        float[] all = new float[character.rig().jointCount() * 16];
        return Arrays.copyOf(all, character.worlds(all, 0));
    }

    static void assertClose(Matrix4fc actual, Matrix4fc expected, float tolerance) {
        assertClose(actual.get(new float[16]), expected.get(new float[16]), tolerance);
    }

    static void assertClose(float[] actual, float[] expected, float tolerance) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < actual.length; i++) {
            // AssertJ subtracts in BigDecimal, which would take most of a property's time.
            if (Math.abs((double) actual[i] - expected[i]) <= tolerance) continue;
            assertThat(actual[i]).as("float %s of %s", i, actual.length).isCloseTo(expected[i], within(tolerance));
        }
    }

    /** All that a 2D character draws: each entry's picture, and its vertices with their colours. */
    static float[] drawing(Character2D character) {
        DrawList list = DrawList.yDown();
        list.add(character);
        float[] all = new float
                [IntStream.range(0, list.size())
                        .map(entry -> 5 + 2 * list.vertexCount(entry))
                        .sum()];
        int end = 0;
        for (int entry = 0; entry < list.size(); entry++) {
            Vector4f color = list.color(entry, new Vector4f());
            for (float number : new float[] {(float) list.pictureId(entry), color.x, color.y, color.z, color.w})
                all[end++] = number;
            end = list.positions(entry, all, end);
        }
        return all;
    }

    /** Drains a character's events as words: an event's name, or such as {@code start walk}. */
    static List<String> heard(AnimatedCharacter character) {
        return Readings.heard(character);
    }
}
