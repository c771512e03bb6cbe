package dev.karakuri.samples;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Makes {@code hero/hero.glb}: the sample humanoid with its body, a ponytail, and a jump beside its other clips. */
public final class HeroModel {
    /** The moments of a jump: standing, crouching, leaving the ground, at the top, landing, crouching again and standing. */
    private static final double[] JUMP = {0, 0.15, 0.27, 0.52, 0.77, 0.88, 1.1};

    private static final List<String> PONYTAIL =
            List.of("ponytail1", "ponytail2", "ponytail3", "ponytail4", "ponytailTip");

    private static final List<String> SOLES = List.of("heel.L", "toeTip.L", "heel.R", "toeTip.R");

    private HeroModel() {}

    static Asset3D create() {
        Rig3D.Builder joints = Humanoid.skeleton().toBuilder();
        joints.joint(Joint3D.named(PONYTAIL.get(0)).under("crown").at(0, 0.06f, -0.115f));
        for (int link = 1; link < PONYTAIL.size(); link++)
            joints.joint(Joint3D.named(PONYTAIL.get(link))
                    .under(PONYTAIL.get(link - 1))
                    .at(0, -0.1f, -0.06f / link));
        Rig3D rig = Humanoid.skinned(joints.build());
        return Asset3D.of(
                        rig,
                        Stream.concat(
                                        Humanoid.create().animations().stream()
                                                .map(each -> each.name().equals("walk") ? grounded(each, rig) : each),
                                        Stream.of(jump(rig)))
                                .toList())
                .withMeshes(HumanoidBody.withPonytail(rig, PONYTAIL));
    }

    static byte[] bytes() throws IOException {
        return GlbFile.of(create());
    }

    /** Moves each key of the hips up or down, so that the lowest heel or toe is on the floor. */
    private static Animation grounded(Animation cycle, Rig3D rig) {
        float floor = lowestSole(Character3D.of(rig));
        Clip clip = Asset3D.of(rig, List.of(cycle)).clip(cycle.name());
        Animation.Builder grounded = Animation.builder(cycle.name());
        for (Track track : cycle.tracks()) {
            if (track.property() != Property.TRANSLATION) {
                grounded.track(track);
                continue;
            }
            Track.Builder hips = Track.of(track.target(), Property.TRANSLATION);
            for (int key = 0; key < track.keyCount(); key++) {
                Character3D posed = Character3D.of(rig);
                posed.mixer().play(Playback.of(clip).looping());
                posed.update(track.time(key));
                hips.linear(track.time(key), 0, track.value(key, 1) + floor - lowestSole(posed), 0);
            }
            grounded.track(hips);
        }
        return grounded.build();
    }

    static float lowestSole(Character3D character) {
        return SOLES.stream()
                .map(joint -> character.worldPosition(character.rig().joint(joint), new Vector3f()).y)
                .reduce(Float.POSITIVE_INFINITY, Math::min);
    }

    private static Animation jump(Rig3D rig) {
        Track.Builder hips = Track.of("hips", Property.TRANSLATION);
        float[] heights = {0, -0.2f, 0.05f, 0.55f, 0.02f, -0.15f, 0};
        for (int key = 0; key < JUMP.length; key++)
            hips.linear(JUMP[key], 0, rig.restJoint(0).position().y + heights[key], 0);
        Animation.Builder jump = Animation.builder("jump").track(hips).track(pitch("spine", 0, 25, 0, 8, 5, 20, 0));
        for (String side : List.of(".L", ".R")) {
            jump.track(pitch("thigh" + side, 0, -40, 0, -45, -8, -35, 0))
                    .track(pitch("shin" + side, 0, 80, 0, 75, 12, 70, 0))
                    .track(pitch("foot" + side, 0, -40, 30, 10, 10, -35, 0))
                    .track(pitch("upperArm" + side, 0, 45, -110, -140, -60, -25, 0))
                    .track(pitch("forearm" + side, 0, -15, -25, -20, -30, -35, 0));
        }
        return jump.build();
    }

    private static Track pitch(String joint, double... degrees) {
        Track.Builder track = Track.of(joint, Property.ROTATION);
        for (int key = 0; key < JUMP.length; key++) {
            double half = Math.toRadians(degrees[key]) / 2;
            track.linear(JUMP[key], (float) StrictMath.sin(half), 0, 0, (float) StrictMath.cos(half));
        }
        return track.build();
    }

    /** Writes {@code hero.glb} in the working folder. */
    public static void main(String[] args) throws IOException {
        Files.write(Path.of("hero.glb"), bytes());
    }
}
