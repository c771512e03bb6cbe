package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.TravelState;
import dev.karakuri.pose.internal.Workspace;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One character's layers, of which it is the first, and what they share. */
public final class MixerState extends LayerState implements Mixer {
    private static final LayerState[] NO_LAYERS = {};

    final CompiledRig rig;
    final Blending blending;
    final EventQueue events;
    final ShortList<PlayingClip> spareVoices = new ShortList<>();
    final ShortList<Crossfade> spareFades = new ShortList<>();

    private final Poses poses;
    private final TravelState travel;
    /** The layers above this one, and after them any that a rollback took away. */
    private LayerState[] upper = NO_LAYERS;

    private int upperCount;
    private @Nullable RootTracker tracker;
    private boolean tracksRoot;

    /**
     * While one or two clips play on the first layer and nothing is about to change, these are they. Most characters are so
     * most of the time, and walking down to their voices would cost more in cache misses than all the rest of a frame.
     */
    private @Nullable PlayingClip lead;

    private @Nullable PlayingClip partner;

    public MixerState(CompiledRig rig, Poses poses, TravelState travel, EventQueue events) {
        super(null);
        this.rig = rig;
        this.poses = poses;
        this.travel = travel;
        this.events = events;
        blending = Blending.of(rig);
    }

    public void advance(double seconds) {
        if (lead != null) {
            lead.advance(seconds, 0, true);
            if (partner != null) partner.advance(seconds, 0, true);
            return;
        }
        RootTracker root = root();
        if (root != null) root.total.clear();
        advanceLayer(seconds);
        for (int i = 0; i < upperCount; i++) upper[i].advanceLayer(seconds);
        if (root == null) {
            settle();
            return;
        }
        Movement moved = root.total;
        if (rig instanceof CompiledRig3D) travel.addOwn(moved.second, moved.up, moved.first, (float) moved.degrees);
        else travel.addOwn(moved.first, moved.second, 0, (float) moved.degrees);
    }

    /** Remembers the voices, if nothing but a call can now change which play. */
    private void settle() {
        ClipGroup chord = isPlain() && upperLayersAreEmpty() ? stack.steady() : null;
        if (chord == null) return;
        lead = chord.voices.get(0);
        if (chord.voices.size() > 1) partner = chord.voices.get(1);
    }

    /** Forgets which voices play, as whatever may change that must do. */
    void unsettle() {
        lead = null;
        partner = null;
    }

    /** The only voice of a layer, where that is known. */
    @Nullable
    PlayingClip soloOn(LayerState layer) {
        return layer == this && partner == null ? lead : null;
    }

    private boolean upperLayersAreEmpty() {
        for (int i = 0; i < upperCount; i++) {
            if (!upper[i].stack.isEmpty() || upper[i].stack.queue.size() > 0) return false;
        }
        return true;
    }

    /** Reads a number from each object that a steady frame will need, so that the processor fetches it. */
    public double prefetch() {
        return (lead == null ? 0 : lead.prefetch()) + (partner == null ? 0 : partner.prefetch());
    }

    /** Whether a fade is under way. It must then be evaluated on every step, to see which way round it is going. */
    public boolean isFading() {
        if (lead != null) return false;
        boolean fading = stack.isFading();
        for (int i = 0; i < upperCount; i++) fading |= upper[i].stack.isFading();
        return fading;
    }

    /**
     * Writes the local pose.
     *
     * @param remember whether this completes a step of time, and so may change state
     */
    public void evaluate(float[] under, Workspace workspace, boolean remember) {
        CompiledClip only = onlyClipOver(under);
        if (only != null && poses.localIsFrom(only))
            only.resample(Objects.requireNonNull(lead).time(), poses.overwriteLocal(only));
        else if (isIdle()) poses.show(under);
        else write(under, poses.overwriteLocal(only), workspace, remember);
    }

    /** Does the same into the workspace, and returns the array that then holds the pose. */
    public float[] evaluateInScratch(float[] under, Workspace workspace) {
        if (isIdle()) return under;
        CompiledClip only = onlyClipOver(under);
        float[] pose = workspace.pose(Blending.RESULT, under.length);
        if (only != null && workspace.resultSource == only)
            only.resample(Objects.requireNonNull(lead).time(), pose);
        else write(under, pose, workspace, true);
        if (workspace.resultSource != only) workspace.resultSource = only;
        return pose;
    }

    /** The clip that alone makes the pose, if any. Its constants are still there if it made the last one too. */
    private @Nullable CompiledClip onlyClipOver(float[] under) {
        return lead != null && partner == null && lead.space == null && under == rig.rest() ? lead.clip : null;
    }

    private boolean isIdle() {
        return lead == null && stack.isEmpty() && upperLayersAreEmpty();
    }

    private void write(float[] under, float[] pose, Workspace workspace, boolean remember) {
        if (lead != null) {
            if (partner == null) lead.sample(under, pose, workspace);
            else ClipGroup.mixPair(lead, partner, under, pose, workspace);
            return;
        }
        float[] beneath = under;
        for (int i = 0; i <= upperCount; i++) {
            LayerState layer = layer(i);
            if (layer.stack.isEmpty()) continue;
            layer.evaluateLayer(beneath, pose, workspace, remember && layer.stack.isFading());
            beneath = pose;
        }
        if (beneath != pose) blending.copy(under, pose);
    }

    @Nullable
    RootTracker root() {
        return tracksRoot ? tracker : null;
    }

    CompiledClip check(Clip clip) {
        if (clip.rig() != rig)
            throw new IllegalArgumentException("clip \"" + clip
                    + "\" was compiled for another rig; compile its animation for this one with Clip.of");
        return (CompiledClip) clip;
    }

    void checkRig(String what, Rig other) {
        if (other != rig) throw new IllegalArgumentException(what + " was made for another rig");
    }

    PlayingClip takeVoice() {
        return spareVoices.size() > 0 ? spareVoices.remove(spareVoices.size() - 1) : new PlayingClip(this);
    }

    Crossfade takeFade() {
        return spareFades.size() > 0 ? spareFades.remove(spareFades.size() - 1) : new Crossfade(this);
    }

    @Override
    public LayerState addLayer() {
        if (layerCount() == MAX_LAYERS)
            throw new IllegalStateException(
                    "there are already " + MAX_LAYERS + " layers, which is the limit; keep layers and reuse them");
        if (upperCount == upper.length) {
            upper = Arrays.copyOf(upper, upperCount + 1);
            upper[upperCount] = new LayerState(this);
        }
        upper[upperCount].reset();
        return upper[upperCount++];
    }

    @Override
    public Layer addLayer(Mask mask) {
        checkRig("the mask", mask.rig());
        Layer layer = addLayer();
        layer.setMask(mask);
        return layer;
    }

    @Override
    public int layerCount() {
        return 1 + upperCount;
    }

    @Override
    public LayerState layer(int index) {
        return Require.index("layer", index, layerCount()) == 0 ? this : upper[index - 1];
    }

    @Override
    public void setRootMotion(@Nullable RootMotion rootMotion) {
        if (rootMotion instanceof CompiledRootMotion motion) {
            checkRig("the root motion", motion.rig());
            if (tracker == null) tracker = new RootTracker(rig, motion);
            tracker.motion = motion;
        }
        tracksRoot = rootMotion != null;
        unsettle();
    }

    public void declare(StateVisitor state) {
        RootTracker root = root();
        setRootMotion(state.optional(CompiledRootMotion.class, root == null ? null : root.motion));
        int count = state.count(upperCount, MAX_LAYERS - 1);
        while (upperCount > count) upper[--upperCount].stack.clear();
        while (upperCount < count) addLayer();
        for (int i = 0; i <= upperCount; i++) layer(i).declareLayer(state);
    }

    void declareClips(ShortList<PlayingClip> clips, int most, StateVisitor state) {
        int count = state.count(clips.size(), most);
        while (clips.size() > count) spareVoices.add(clips.remove(0));
        while (clips.size() < count) clips.add(takeVoice());
        for (int i = 0; i < count; i++) clips.get(i).declare(state);
    }
}
