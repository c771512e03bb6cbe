package dev.karakuri.mix.internal;

import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.pose.internal.StateBuffer;
import dev.karakuri.pose.internal.StateReader;
import dev.karakuri.rig.Rig;
import java.util.BitSet;

/** What a layer's oldest fades showed when there came to be too many. Channels that none of them keyed stay live. */
final class FrozenPose {
    private final float[] pose;
    private final BitSet channels;

    FrozenPose(int size) {
        pose = new float[size];
        channels = new BitSet(size);
    }

    void thaw() {
        channels.clear();
    }

    boolean isEmpty() {
        return channels.isEmpty();
    }

    boolean covers(CompiledRootMotion motion) {
        return channels.get(motion.position[0]) || (motion.takesHeading && channels.get(motion.rotation[0]));
    }

    void cover(ClipGroup chord) {
        for (int i = 0; i < chord.voices.size(); i++) chord.voices.get(i).addKeyed(channels);
    }

    void keep(Blending blending, float[] shown) {
        blending.copy(shown, pose);
        blending.normalise(pose);
    }

    void writeOver(float[] dest) {
        for (int from = channels.nextSetBit(0); from >= 0; ) {
            int to = channels.nextClearBit(from);
            System.arraycopy(pose, from, dest, from, to - from);
            from = channels.nextSetBit(to);
        }
    }

    void save(StateBuffer tape) {
        tape.put(pose, pose.length);
        for (int from = channels.nextSetBit(0); from >= 0; from = channels.nextSetBit(channels.nextClearBit(from))) {
            tape.put(channels.nextClearBit(from) - from);
            tape.put(from);
        }
        tape.put(0);
    }

    void load(StateReader tape) {
        tape.pose(pose);
        channels.clear();
        RigMapping carry = tape.carry();
        int size = carry == null ? pose.length : carry.from.layout.size();
        for (int length = tape.count(size); length > 0; length = tape.count(size)) {
            for (int saved = tape.count(size - length), end = saved + length; saved < end; saved++) {
                int channel = carry == null ? saved : carry.channel(saved);
                if (channel != Rig.NONE) channels.set(channel);
            }
        }
    }
}
