package dev.karakuri.characters.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.math.internal.Time;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Runs a motion on a stand-in, and turns the poses of its ticks into tracks. Used once. */
final class Baker {
    private static final int MOST_TICKS = 10 * 60 * Time.TICKS_PER_SECOND;
    private static final long MOST_FLOATS = 1 << 24;

    private final CompiledRig2D rig;
    private final CharacterState2D standIn;
    private final Motion motion;
    private final float[] start;
    private final Animation.Builder animation;
    private final List<float[]> poses = new ArrayList<>();
    /** The ticks at which the facing changed, across which nothing is interpolated. */
    private final BitSet cuts = new BitSet();

    Baker(CharacterState2D character, BoundMotion bound) {
        rig = character.rig;
        if (bound.rig() != rig) throw new IllegalArgumentException("motion \"" + bound + "\" was bound to another rig");
        motion = bound.motion();
        animation = Animation.builder(motion.name());
        standIn = new CharacterState2D(rig);
        start = character.poses.base();
        standIn.placement.setPosition(0, 0);
        System.arraycopy(character.poses.base(), 0, standIn.poses.editBase(), 0, rig.layout.size());
        System.arraycopy(character.poses.baseline(), 0, standIn.poses.editBaseline(), 0, rig.layout.size());
    }

    Animation bakeSecondPass() {
        play(false);
        poses.clear();
        cuts.clear();
        standIn.placement.setPosition(0, 0);
        return bake();
    }

    private void play(boolean heard) {
        standIn.motions().play(motion.toBuilder().looping(false).build().bind(rig));
        record();
        while (standIn.motions().count() > 0) {
            int tick = poses.size();
            if (tick > MOST_TICKS || (long) tick * rig.layout.size() > MOST_FLOATS) {
                throw new IllegalArgumentException("motion \"" + motion
                        + "\" is too long to bake: it has not ended after " + (tick - 1) + " ticks");
            }
            boolean mirrored = standIn.placement.mirrored();
            standIn.frame();
            cuts.set(tick, mirrored != standIn.placement.mirrored());
            if (heard) standIn.events().drain(event -> animation.event(seconds(tick), event));
            record();
        }
    }

    Animation bake() {
        play(true);
        for (Property property : Property.values()) {
            for (int owner = 0; owner < rig.names(property.owner()).size(); owner++) addTrack(property, owner);
        }
        return animation
                .lastingAtLeast(seconds(poses.size() - 1L + (motion.loops() ? motion.gap() : 0)))
                .build();
    }

    /** Keeps the pose, with the stand-in's position and facing worked into it. */
    private void record() {
        float[] pose = standIn.poses.base().clone();
        float facing = standIn.placement.facing();
        if (facing < 0) pose[rig.hitboxRows.pivotX()] = pose[rig.hitboxRows.width()] - pose[rig.hitboxRows.pivotX()];
        float angle = pose[rig.angle + Rig.NONE] *= facing;
        double x = standIn.placement.x(), y = standIn.placement.y();
        for (int root = 0; root < rig.jointCount() && rig.parents[root] == Rig.NONE; root++) {
            boolean pinned = rig.pins[root] != Rig.NONE;
            pose[rig.angle + root] *= facing;
            pose[rig.scaleX + root] *= facing;
            pose[rig.x + root] = facing * pose[rig.x + root]
                    + (float) (x * Trig.cos(angle) + y * Trig.sin(angle))
                            * (pinned ? rig.parts.side(pose, rig.pins[root]) : 1);
            pose[rig.y + root] += (float) (y * Trig.cos(angle) - x * Trig.sin(angle)) * (pinned ? rig.down : 1);
        }
        // Moves keep angles wrapped, but a track must go on past 180°.
        for (int channel = 0; channel < rig.anglesEnd() && !poses.isEmpty(); channel++) {
            pose[channel] += 360 * (float) Math.rint((poses.get(poses.size() - 1)[channel] - pose[channel]) / 360);
        }
        poses.add(pose);
    }

    private void addTrack(Property property, int owner) {
        int[] channels = rig.layout.channels(property, owner);
        if (poses.stream()
                .allMatch(pose -> Arrays.stream(channels).allMatch(channel -> pose[channel] == start[channel]))) return;
        Track.Builder track = Track.of(rig.names(property.owner()).get(owner), property);
        for (int tick = 0; tick < poses.size(); tick++) {
            if (tick > 0 && !changes(channels, tick) && (property.steps() || !changes(channels, tick + 1))) continue;
            float[] value = new float[channels.length];
            for (int i = 0; i < value.length; i++) value[i] = poses.get(tick)[channels[i]];
            if (property == Property.PICTURE)
                track.show(
                        seconds(tick),
                        value[0] < 0 ? null : rig.parts.keys(owner).get((int) value[0]));
            else if (property.steps() || cuts.get(tick + 1)) track.step(seconds(tick), value);
            else track.linear(seconds(tick), value);
        }
        animation.track(track);
    }

    private boolean changes(int[] channels, int tick) {
        return tick < poses.size()
                && Arrays.stream(channels)
                        .anyMatch(channel -> poses.get(tick)[channel] != poses.get(tick - 1)[channel]);
    }

    private static double seconds(long ticks) {
        return (double) ticks / Time.TICKS_PER_SECOND;
    }
}
