package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** A ten-minute capture, at 120 frames a second, loads and plays in a JVM of its own with a 256 MB heap. */
public class LongCaptureTest {
    private static final int FRAMES = 72_000;

    /** The capture repeats after so many frames, so that its text need not be held or written. */
    private static final int CYCLE = 240;

    @Test
    void seventyThreeTurningJointsFitThoughTheirTextIsLargerThanTheHeap() throws IOException, InterruptedException {
        assertThat(Jvm.run("-Xmx256m -XX:+UseG1GC -XX:+ExitOnOutOfMemoryError", LongCaptureTest.class, "73", "1"))
                .isEqualTo("played");
    }

    /** Takes the number of joints, and how many of them move along their position channels as well as turn. */
    public static void main(String[] args) throws IOException {
        int joints = Integer.parseInt(args[0]), sliding = Integer.parseInt(args[1]);
        Asset3D capture =
                Assets.reader().read3D(capture(joints, sliding), "long.bvh", path -> InputStream.nullInputStream());
        assertThat(capture.warnings()).isEmpty();
        assertThat(capture.clip("take").duration()).isCloseTo(600, within(0.02));
        assertThat(worlds(capture, FRAMES - CYCLE + 7)).containsExactly(worlds(capture, 7), within(1e-3f));
        assertThat(worlds(capture, 7)).isNotEqualTo(worlds(capture, 8));
        System.out.println("played");
    }

    private static float[] worlds(Asset3D capture, int frame) {
        Character3D character = capture.newCharacter();
        character.mixer().play(Playback.of(capture.clip("take")));
        character.update(frame * 0.0083333);
        float[] worlds = new float[16 * capture.rig().jointCount()];
        character.worlds(worlds, 0);
        return worlds;
    }

    /** Limbs of four joints and an end site hang from the root, and every joint has six channels. */
    static InputStream capture(int joints, int sliding) {
        String body = " {\nOFFSET 0 1 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n";
        StringBuilder head = new StringBuilder("HIERARCHY\nROOT root" + body);
        for (int first = 1; first < joints; first += 4) {
            int length = Math.min(4, joints - first);
            head.append(("JOINT limb" + body).repeat(length))
                    .append("End Site { OFFSET 0 1 0 }")
                    .append("}\n".repeat(length));
        }
        head.append("}\nMOTION\nFrames: " + FRAMES + "\nFrame Time: 0.0083333\n");

        StringBuilder rows = new StringBuilder();
        for (int frame = 0; frame < CYCLE; frame++) {
            for (int channel = 0; channel < 6 * joints; channel++) {
                double size = channel % 6 >= 3 ? 40 : channel / 6 < sliding ? 0.1 : 0;
                rows.append(String.format(
                        Locale.ROOT, "%.6f ", 1 + size * Math.sin(2 * Math.PI * frame / CYCLE + channel)));
            }
            rows.append('\n');
        }
        byte[] cycle = rows.toString().getBytes(StandardCharsets.UTF_8);
        List<InputStream> pieces = new ArrayList<>();
        pieces.add(new ByteArrayInputStream(head.toString().getBytes(StandardCharsets.UTF_8)));
        for (int i = 0; i < FRAMES / CYCLE; i++) pieces.add(new ByteArrayInputStream(cycle));
        return new SequenceInputStream(Collections.enumeration(pieces));
    }
}
