package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.clip.internal.Timeline;
import dev.karakuri.internal.Require;
import dev.karakuri.math.Easing;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.pose.internal.StateVisitor;
import org.jspecify.annotations.Nullable;

/** A layer: the calls that direct what it plays. */
public sealed class LayerState extends LayerMixing implements Layer permits MixerState {
    private static final int FIRST_BLEND_LIMIT = 2;
    private static final int HIGHEST_BLEND_LIMIT = 16;
    private static final double PLAIN_EVICTION_SECONDS = 0.2;

    /** Made when it first plays a machine. */
    @Nullable
    MachineRunner runner;

    private int blendLimit;
    private float blendX;
    private float blendY;
    private float travelSpeed = ClipSource.ANY_SPEED;

    /** Makes a layer of a mixer, or with null the mixer's own. */
    LayerState(@Nullable MixerState owner) {
        super(owner);
        blendLimit = FIRST_BLEND_LIMIT;
    }

    /** Becomes as new, to be used again after a rollback took it away. */
    final void reset() {
        stack.clear();
        if (runner != null) runner.forget();
        setWeight(1);
        setMask(null);
        setOverride();
        blendLimit = FIRST_BLEND_LIMIT;
        setBlendPosition(0, 0);
    }

    PlayingClip start(Clip clip, @Nullable Playback how) {
        CompiledClip checked = mixer.check(clip);
        PlayingClip playing = mixer.takeClip();
        playing.reset(checked, how, blendX, blendY, travelSpeed);
        return playing;
    }

    /** Finds a clip that plays. If it both shows and waits to start again, this is the one that shows. */
    private @Nullable PlayingClip find(Clip clip) {
        PlayingClip shown = stack.findMeanwhile(mixer.check(clip));
        return shown == null ? stack.find(clip) : shown;
    }

    private static boolean playsAlone(@Nullable Crossfade fade, Playback playback) {
        PlayingClip first = fade == null ? null : fade.clips;
        return first != null && first.next == null && first.plays(playback);
    }

    @Override
    public final void play(Playback playback) {
        mixer.check(playback.clip());
        stopMachine();
        if (playsAlone(stack.top(), playback)) return;
        if (playsAlone(stack.meanwhile(), playback)) stack.cancelWaiting();
        else restart(playback);
    }

    @Override
    public final void restart(Playback playback) {
        restart(start(playback.clip(), playback));
    }

    /** Starts a clip anew with a plain crossfade of some length, whatever fade its playback asks for. */
    public final void fadeTo(Playback playback, double seconds) {
        Require.notNegative("fade", seconds);
        PlayingClip playing = start(playback.clip(), playback);
        playing.fadeIn = seconds;
        playing.inertia = 0;
        restart(playing);
    }

    private void restart(PlayingClip playing) {
        stopMachine();
        stack.emptyQueue();
        stack.push(playing);
    }

    @Override
    public final void queue(Playback playback) {
        stack.checkRoomInQueue();
        stack.queue = Linked.join(stack.queue, start(playback.clip(), playback));
        stopMachine();
    }

    @Override
    public final void blend(Playback playback) {
        blend(playback.clip(), playback);
    }

    @Override
    public final void blend(Clip clip) {
        blend(clip, null);
    }

    @Override
    public final boolean blend(ClipLibrary clips, String name) {
        Clip clip = clips.findClip(name);
        if (clip != null) blend(clip);
        return clip != null;
    }

    private void blend(Clip clip, @Nullable Playback how) {
        PlayingClip earlier = find(clip);
        stopMachine();
        if (earlier != null && !earlier.finished()) return;
        Crossfade top = earlier != null && earlier == stack.findMeanwhile(clip) ? stack.meanwhile() : stack.top();
        Crossfade group = top == null ? stack.push(0, 0, 0, Easing.LINEAR) : top;
        PlayingClip playing = start(clip, how);
        PlayingClip current = group.find(null);
        if (playing.keepsPhase && current != null) playing.takePhase(current);
        if (playing.fadeIn > 0) playing.level = 0;
        if (earlier != null) earlier.leave(playing.fadeIn);
        group.settle();
        group.add(playing);
        group.evict(blendLimit, playing.fadeIn > 0 ? playing.fadeIn : PLAIN_EVICTION_SECONDS);
    }

    @Override
    public final void setBlendLimit(int clips) {
        blendLimit = Require.between("the blend limit", clips, 1, HIGHEST_BLEND_LIMIT);
        Crossfade top = stack.top();
        if (top != null) top.evict(blendLimit, PLAIN_EVICTION_SECONDS);
    }

    @Override
    public final void stop(double fadeSeconds) {
        Require.notNegative("fade", fadeSeconds);
        stopMachine();
        stack.emptyQueue();
        Crossfade top = stack.top();
        if (top != null && (top.clips != null || fadeSeconds == 0)) stack.push(0, fadeSeconds, 0, Easing.LINEAR);
        else if (top != null) top.endWithin(fadeSeconds);
        stack.settle();
    }

    @Override
    public final void stop(Clip clip) {
        PlayingClip playing = find(clip), newest = stack.find(clip);
        if (playing != null) playing.leave(playing.fadeOut);
        if (newest != null) newest.leave(newest.fadeOut);
        stack.cancelIfWaiting();
        stack.settle();
    }

    @Override
    public final @Nullable Clip current() {
        PlayingClip playing = stack.find(null);
        return playing == null ? null : playing.clip;
    }

    @Override
    public final boolean isPlaying(Clip clip) {
        return find(clip) != null;
    }

    @Override
    public final boolean isFinished(Clip clip) {
        PlayingClip playing = find(clip);
        return playing != null && playing.finished();
    }

    @Override
    public final double time(Clip clip) {
        PlayingClip playing = find(clip);
        return playing == null ? Double.NaN : playing.timeOf(playing.timelineOf(clip), playing.time());
    }

    @Override
    public final double phase(Clip clip) {
        PlayingClip playing = find(clip);
        return playing == null ? Double.NaN : playing.phase();
    }

    @Override
    public final void seek(Clip clip, double seconds) {
        Require.finite("time", seconds);
        PlayingClip playing = find(clip);
        if (playing == null) return;
        Timeline timeline = playing.timelineOf(clip);
        playing.jumpTo(
                clip.duration() > 0
                        ? timeline.placeOf(Math.max(0, Math.min(clip.duration(), seconds)))
                                / playing.secondsPerUnit(timeline)
                        : 0);
        if (runner != null) runner.due = true;
    }

    @Override
    public final void setPaused(Clip clip, boolean paused) {
        PlayingClip playing = find(clip), newest = stack.find(clip);
        if (playing != null) playing.paused = paused;
        if (newest != null) newest.paused = paused;
    }

    @Override
    public final void setSpeed(Clip clip, double speed) {
        Cursor.checkedSpeed(speed);
        PlayingClip playing = find(clip), newest = stack.find(clip);
        if (playing != null) playing.setSpeed(speed);
        if (newest != null) newest.setSpeed(speed);
    }

    @Override
    public final void setWeight(Clip clip, float weight) {
        Require.fraction("weight", weight);
        PlayingClip playing = find(clip), newest = stack.find(clip);
        if (playing != null) playing.weight = weight;
        if (newest != null) newest.weight = weight;
    }

    @Override
    public final void setBlendPosition(float x, float y) {
        Require.finite("x", x);
        blendY = Require.finite("y", y);
        blendX = x;
        travelSpeed = ClipSource.ANY_SPEED;
        spreadBlend();
    }

    @Override
    public final void setTravelSpeed(float speed) {
        travelSpeed = (float) Require.notNegative("travel speed", speed);
        spreadBlend();
    }

    private void spreadBlend() {
        Crossfade top = stack.top(), meanwhile = stack.meanwhile();
        if (top != null) setBlendPosition(top.clips);
        if (meanwhile != null) setBlendPosition(meanwhile.clips);
        setBlendPosition(stack.queue);
    }

    private void setBlendPosition(@Nullable PlayingClip clips) {
        for (PlayingClip each = clips; each != null; each = each.next) each.setBlend(blendX, blendY, travelSpeed);
    }

    final void declareLayer(StateVisitor state) {
        declareMixing(state);
        blendLimit = 1 + state.count(blendLimit - 1, HIGHEST_BLEND_LIMIT - 1);
        blendX = state.number(blendX);
        blendY = state.number(blendY);
        travelSpeed = ClipSource.declareSpeed(travelSpeed, state);
        stack.declare(state);
        if (state.flag(runner != null && !runner.isIdle())) runner().declare(state);
        else if (runner != null) runner.forget();
    }

    private MachineRunner runner() {
        if (runner == null) runner = new MachineRunner(this, mixer);
        return runner;
    }

    private void stopMachine() {
        if (runner != null) runner.stop();
    }

    @Override
    public final void run(BoundMachine machine) {
        mixer.checkRig("the machine", machine.rig());
        BoundState now = state();
        if (now == null || now.machine() != machine) runner().goTo(((CompiledMachine) machine).first, 0);
    }

    @Override
    public final void goTo(BoundState state, double fadeSeconds) {
        mixer.checkRig("the machine", state.machine().rig());
        runner().goTo((CompiledState) state, Require.notNegative("fade", fadeSeconds));
    }

    @Override
    public final @Nullable BoundState state() {
        return runner == null ? null : runner.leaf;
    }

    @Override
    public final double timeIn(BoundState state) {
        return runner == null ? Double.NaN : runner.timeIn((CompiledState) state);
    }
}
