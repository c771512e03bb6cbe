package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.InverseAxes;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import java.util.stream.Stream;

/** What one thread works out 3D springs in. It grows to the largest that it meets. */
final class SpringScratch {
    /** Points come in pairs, such as a bone's origin and its tail. This is where the second starts, and where the next pair does. */
    static final int SECOND = 3, PAIR = 6;

    final SpringClock clock = new SpringClock();
    final InverseAxes inverse = new InverseAxes();
    final Vector3 near = new Vector3(), along = new Vector3(), tail = new Vector3(), next = new Vector3();
    final Vector3 bone = new Vector3(), wind = new Vector3();

    /** A pair for each bone and then each collider, where the pose has them. */
    float[] now = {};

    /** The same at the moment that is being worked out. */
    float[] points = {};

    /** Where each bone starts once those above it have swung. */
    Vector3[] origins = {};

    /** Each bone's own turn in the animated pose, and the same together with those above it. */
    Rotation3[] turns = {}, swings = {};

    void makeRoom(int bones, int floats) {
        if (now.length < floats) {
            now = new float[floats];
            points = new float[floats];
        }
        if (origins.length < bones) {
            origins = Stream.generate(Vector3::new).limit(bones).toArray(Vector3[]::new);
            turns = Stream.generate(Rotation3::new).limit(bones).toArray(Rotation3[]::new);
            swings = Stream.generate(Rotation3::new).limit(bones).toArray(Rotation3[]::new);
        }
    }
}
