package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.FlatClip;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.Tape;
import dev.karakuri.pose.internal.TapeReader;
import dev.karakuri.pose.internal.Workspace;
import dev.karakuri.rig.internal.FlatRig;
import org.jspecify.annotations.Nullable;

/** A mixer over one character's poses. */
public final class FlatMixer implements Mixer {
    private final FlatRig rig;
    private final Poses poses;
    private @Nullable FlatClip clip;
    private boolean loops;
    private double time;

    public FlatMixer(FlatRig rig, Poses poses) {
        this.rig = rig;
        this.poses = poses;
    }

    @Override
    public void play(Playback playback) {
        if (!playback.clip().rig().equals(rig)) {
            throw new IllegalArgumentException("clip \"" + playback.clip() + "\" was compiled for another rig");
        }
        if (playback.clip().equals(clip)) return;
        clip = (FlatClip) playback.clip();
        loops = playback.loops();
        time = 0;
    }

    @Override
    public void stop() {
        clip = null;
    }

    public void advance(double seconds) {
        if (clip == null) return;
        double length = clip.duration();
        time += seconds;
        if (time + Time.slack(length) < length) return;
        time = loops && length > 0 ? time - Math.floor((time + Time.slack(length)) / length) * length : length;
    }

    public void evaluate(float[] under, Workspace workspace) {
        if (clip == null) {
            poses.show(under);
        } else if (under == rig.rest() && poses.localIsFrom(clip)) {
            clip.resample(time, poses.overwriteLocal(clip));
        } else {
            clip.sample(time, under, poses.overwriteLocal(under == rig.rest() ? clip : null));
        }
    }

    public void save(Tape tape) {
        tape.putDefinition(clip);
        tape.put(loops);
        tape.putNumber(time);
    }

    public void load(TapeReader tape) {
        clip = tape.optional(FlatClip.class);
        loops = tape.flag();
        time = tape.number();
    }
}
