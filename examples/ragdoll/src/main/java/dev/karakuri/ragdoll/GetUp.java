package dev.karakuri.ragdoll;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Property;
import java.util.List;
import org.joml.Quaternionf;

/** Makes a clip in which the hero rises from his hands and knees. */
final class GetUp {
    /** Its moments: low on all fours, with straight arms, crouching and standing. */
    private static final double[] TIMES = {0, 0.6, 1.1, 1.7};

    private GetUp() {}

    static Animation create() {
        Animation.Builder rise = Animation.builder("get up")
                .track(Track.of("hips", Property.TRANSLATION)
                        .linear(TIMES[0], 0, 0.48f, 0)
                        .linear(TIMES[1], 0, 0.49f, -0.05f)
                        .linear(TIMES[2], 0, 0.55f, -0.1f)
                        .linear(TIMES[3], 0, 0.95f, 0))
                .track(pitch("hips", 95, 75, 45, 0))
                .track(pitch("head", -30, -25, -20, 0));
        for (String side : List.of(".L", ".R")) {
            rise.track(pitch("thigh" + side, -85, -90, -115, 0))
                    .track(pitch("shin" + side, 90, 105, 115, 0))
                    .track(pitch("foot" + side, 20, -10, -45, 0))
                    .track(pitch("upperArm" + side, -70, -85, -60, 0))
                    .track(pitch("forearm" + side, -100, -25, -20, 0));
        }
        return rise.build();
    }

    private static Track pitch(String joint, double... degrees) {
        Track.Builder track = Track.of(joint, Property.ROTATION);
        for (int key = 0; key < TIMES.length; key++) {
            Quaternionf turn = new Quaternionf().rotationX((float) Math.toRadians(degrees[key]));
            track.linear(TIMES[key], turn.x, turn.y, turn.z, turn.w);
        }
        return track.build();
    }
}
