package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.internal.Require;
import dev.karakuri.math.Easing;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.Workspace;
import org.jspecify.annotations.Nullable;

/** A layer: its settings, and the calls that direct what it plays. */
public sealed class LayerState implements Layer permits MixerState {
    private static final int FIRST_BLEND_LIMIT = 2;
    private static final int HIGHEST_BLEND_LIMIT = 16;
    private static final double PLAIN_EVICTION_SECONDS = 0.2;

    final FadeStack stack;

    private final MixerState mixer;
    private float weight;
    private @Nullable CompiledMask mask;
    private boolean additive;
    private @Nullable CompiledClip reference;
    private double referenceTime;
    private int blendLimit;
    private float blendX;
    private float blendY;

    /** Makes a layer of a mixer, or with null the mixer's own. */
    LayerState(@Nullable MixerState owner) {
        mixer = owner == null ? (MixerState) this : owner;
        stack = new FadeStack(mixer);
        weight = 1;
        blendLimit = FIRST_BLEND_LIMIT;
    }

    /** Becomes as new, to be used again after a rollback took it away. */
    final void reset() {
        mixer.unsettle();
        stack.clear();
        weight = 1;
        mask = null;
        setOverride();
        blendLimit = FIRST_BLEND_LIMIT;
        setBlendPosition(0, 0);
    }

    /** Whether what it shows simply replaces what lies beneath. */
    final boolean isPlain() {
        return weight == 1 && mask == null && !additive;
    }

    /** Moves on, and brings its root motion into the tracker's total. */
    final void advanceLayer(double seconds) {
        if (stack.isEmpty() && stack.queue.size() == 0) return;
        double through = stack.advance(seconds);
        RootTracker root = mixer.root();
        if (root == null) return;
        float share = mask == null ? weight : weight * mask.weight(root.motion.joint());
        root.total.mix(additive ? 1 : 1 - share + share * through, root.layer, share);
    }

    /** Writes the layer over a pose. The destination may be that pose itself. */
    final void evaluateLayer(float[] under, float[] dest, Workspace workspace, boolean remember) {
        Blending blending = mixer.blending;
        if (isPlain() && under != dest) {
            stack.evaluate(under, dest, workspace, remember);
            return;
        }
        if (under != dest) blending.copy(under, dest);
        if (weight == 0 && !remember) return;
        float[] shown = workspace.pose(Blending.LAYER, blending.size);
        float[] beneath = additive ? referencePose(workspace) : dest;
        stack.evaluate(beneath, shown, workspace, remember);
        if (weight == 0) return;
        if (additive) {
            blending.add(dest, shown, beneath, weight, mask == null ? null : mask.channels);
        } else if (isPlain()) {
            blending.copy(shown, dest);
        } else {
            blending.align(dest, shown);
            if (mask == null) blending.mix(dest, shown, weight, dest);
            else blending.mix(dest, shown, mask.channels, weight);
        }
    }

    private float[] referencePose(Workspace workspace) {
        if (reference == null) return mixer.rig.rest();
        float[] pose = workspace.pose(Blending.REFERENCE, mixer.blending.size);
        reference.sample(referenceTime, mixer.rig.rest(), pose);
        RootTracker root = mixer.root();
        if (root != null) root.takeOut(reference, pose);
        return pose;
    }

    private PlayingClip voiceOf(Clip clip, @Nullable Playback how) {
        CompiledClip checked = mixer.check(clip);
        mixer.unsettle();
        PlayingClip voice = mixer.takeVoice();
        voice.reset(checked, how, blendX, blendY);
        return voice;
    }

    private @Nullable PlayingClip find(Clip clip) {
        PlayingClip solo = mixer.soloOn(this);
        mixer.check(clip);
        return solo == null ? stack.find(clip) : solo.has(clip) ? solo : null;
    }

    @Override
    public final void play(Playback playback) {
        PlayingClip solo = mixer.soloOn(this);
        if (solo != null && solo.plays(playback)) return;
        ClipGroup top = stack.top();
        if (top == null || top.voices.size() != 1 || !top.voices.get(0).plays(playback)) restart(playback);
    }

    @Override
    public final void restart(Playback playback) {
        PlayingClip voice = voiceOf(playback.clip(), playback);
        stack.queue.moveAllTo(mixer.spareVoices);
        stack.push(voice);
    }

    @Override
    public final void queue(Playback playback) {
        if (stack.queue.size() == FadeStack.LONGEST_QUEUE) {
            throw new IllegalStateException(FadeStack.LONGEST_QUEUE + " clips are already queued, which is the limit");
        }
        stack.queue.add(voiceOf(playback.clip(), playback));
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
        PlayingClip playing = find(clip);
        if (playing != null && !playing.finished()) return;
        ClipGroup top = stack.top();
        ClipGroup chord = top == null ? stack.push(0, 0, Easing.LINEAR) : top;
        PlayingClip voice = voiceOf(clip, how);
        PlayingClip lead = chord.find(null);
        if (voice.keepsPhase && lead != null) voice.takePhase(lead);
        if (voice.fadeIn > 0) voice.level = 0;
        if (playing != null) playing.leave(voice.fadeIn);
        chord.settle();
        if (chord.voices.size() == ClipGroup.MOST_VOICES) mixer.spareVoices.add(chord.voices.remove(0));
        chord.voices.add(voice);
        evict(chord, voice.fadeIn > 0 ? voice.fadeIn : PLAIN_EVICTION_SECONDS);
    }

    private void evict(ClipGroup chord, double seconds) {
        for (int i = chord.voices.size() - 1, kept = 0; i >= 0; i--) {
            PlayingClip voice = chord.voices.get(i);
            if (!voice.leaving && ++kept > blendLimit) voice.leave(voice.fadeOut > 0 ? voice.fadeOut : seconds);
        }
    }

    @Override
    public final void setBlendLimit(int clips) {
        blendLimit = Require.between("the blend limit", clips, 1, HIGHEST_BLEND_LIMIT);
        mixer.unsettle();
        ClipGroup top = stack.top();
        if (top != null) evict(top, PLAIN_EVICTION_SECONDS);
    }

    @Override
    public final void stop(double fadeSeconds) {
        Require.notNegative("fade", fadeSeconds);
        mixer.unsettle();
        stack.queue.moveAllTo(mixer.spareVoices);
        ClipGroup top = stack.top();
        if (top != null && (top.voices.size() > 0 || fadeSeconds == 0)) stack.push(0, fadeSeconds, Easing.LINEAR);
        stack.settle();
    }

    @Override
    public final void stop(Clip clip) {
        PlayingClip voice = find(clip);
        mixer.unsettle();
        if (voice != null) voice.leave(voice.fadeOut);
        stack.cancelIfWaiting();
        stack.settle();
    }

    @Override
    public final @Nullable Clip current() {
        PlayingClip voice = stack.find(null);
        return voice == null ? null : voice.clip;
    }

    @Override
    public final boolean isPlaying(Clip clip) {
        return find(clip) != null;
    }

    @Override
    public final boolean isFinished(Clip clip) {
        PlayingClip voice = find(clip);
        return voice != null && voice.finished();
    }

    @Override
    public final double time(Clip clip) {
        PlayingClip voice = find(clip);
        return voice == null ? Double.NaN : voice.time() * voice.secondsPerUnit(clip);
    }

    @Override
    public final double phase(Clip clip) {
        PlayingClip voice = find(clip);
        return voice == null ? Double.NaN : voice.phase();
    }

    @Override
    public final void seek(Clip clip, double seconds) {
        Require.finite("time", seconds);
        PlayingClip voice = find(clip);
        if (voice != null) voice.seek(clip.duration() > 0 ? seconds / voice.secondsPerUnit(clip) : 0);
    }

    @Override
    public final void setPaused(Clip clip, boolean paused) {
        PlayingClip voice = find(clip);
        if (voice != null) voice.paused = paused;
    }

    @Override
    public final void setSpeed(Clip clip, double speed) {
        Cursor.checkedSpeed(speed);
        PlayingClip voice = find(clip);
        if (voice != null) voice.speed = speed;
    }

    @Override
    public final void setWeight(Clip clip, float weight) {
        Require.fraction("weight", weight);
        PlayingClip voice = find(clip);
        if (voice != null) voice.weight = weight;
        mixer.unsettle();
    }

    @Override
    public final void setBlendPosition(float x, float y) {
        Require.finite("x", x);
        blendY = Require.finite("y", y);
        blendX = x;
        ClipGroup top = stack.top();
        for (int i = 0; top != null && i < top.voices.size(); i++)
            top.voices.get(i).setBlendPosition(x, y);
        for (int i = 0; i < stack.queue.size(); i++) stack.queue.get(i).setBlendPosition(x, y);
    }

    @Override
    public final float weight() {
        return weight;
    }

    @Override
    public final void setWeight(float weight) {
        this.weight = Require.fraction("weight", weight);
        mixer.unsettle();
    }

    @Override
    public final void setMask(@Nullable Mask mask) {
        if (mask != null) mixer.checkRig("the mask", mask.rig());
        this.mask = (CompiledMask) mask;
        mixer.unsettle();
    }

    @Override
    public final void setOverride() {
        additive = false;
        reference = null;
    }

    @Override
    public final void setAdditive() {
        additive = true;
        mixer.unsettle();
        reference = null;
    }

    @Override
    public final void setAdditive(Clip reference, double seconds) {
        Require.notNegative("time", seconds);
        this.reference = mixer.check(reference);
        referenceTime = seconds;
        additive = true;
        mixer.unsettle();
    }

    final void declareLayer(StateVisitor state) {
        weight = state.fraction(weight);
        setMask(state.optional(CompiledMask.class, mask));
        additive = state.flag(additive);
        CompiledClip clip = state.optional(CompiledClip.class, reference);
        reference = clip == null ? null : mixer.check(clip);
        if (reference != null) referenceTime = state.notNegative(referenceTime);
        blendLimit = 1 + state.count(blendLimit - 1, HIGHEST_BLEND_LIMIT - 1);
        blendX = state.number(blendX);
        blendY = state.number(blendY);
        stack.declare(state);
    }
}
