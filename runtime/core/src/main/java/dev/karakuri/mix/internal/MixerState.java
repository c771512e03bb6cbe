package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.TravelState;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One character's layers, of which it is the first, and what they share. */
public final class MixerState extends LayerState implements Mixer {
    private static final LayerState[] NO_LAYERS = {};

    /** An update is cut this often at most for markers and machines. Past that, the rest of its time goes by without them. */
    private static final int MOST_CUTS = 4096;

    final CompiledRig rig;
    final EventQueue events;
    final Poses poses;

    private final TravelState travel;
    /** The layers above this one, and after them any that a rollback took away. */
    private LayerState[] upper = NO_LAYERS;

    private int upperCount;

    @Nullable
    CompiledRootMotion rootMotion;

    /** What has stopped playing, kept to be used again. */
    private @Nullable PlayingClip spareClips;

    private @Nullable Crossfade spareFades;

    /** Each of these is made when it is first needed. */
    @Nullable
    TravelWarp warp;

    private @Nullable Machines machines;
    private @Nullable Farewells farewells;
    private @Nullable ClipSpeeds speeds;

    private int cuts;

    public MixerState(CompiledRig rig, Poses poses, TravelState travel, EventQueue events) {
        super(null);
        this.poses = poses;
        this.rig = rig;
        this.travel = travel;
        this.events = events;
    }

    /** Moves on in stretches, each of which ends where something begins or ends, so that one long step does what many short ones do. */
    public void advance(double seconds, RootTracker tracker, Inertializer inertializer) {
        if (rootMotion != null) tracker.begin();
        cuts = 0;
        if (machines != null) machines.begin(seconds);
        double moment = 0;
        boolean more;
        do {
            tellFarewells(moment);
            double left = seconds - moment, stretch = left;
            for (int i = 0; i <= upperCount; i++)
                stretch = Time.sooner(stretch, at(i).stack.secondsToChange());
            if (warp != null) stretch = Time.sooner(stretch, warp.secondsToChange());
            if (machines != null) stretch = machines.shorten(stretch);
            advanceStacks(stretch, moment, tracker);
            moment = stretch == left ? seconds : moment + stretch;
            more = moment < seconds;
            for (int i = 0; i <= upperCount; i++) {
                Crossfade due = at(i).stack.dueSwitch();
                if (due != null) inertializer.make(this, i, due);
                more |= at(i).stack.settle();
            }
            if (machines != null) more |= machines.pass(stretch, moment);
            cuts++;
        } while (more);
        tellFarewells(seconds);
        if (rootMotion != null) tracker.report(rig, travel);
    }

    private void advanceStacks(double stretch, double moment, RootTracker tracker) {
        int pieces = rootMotion == null ? 1 : tracker.piecesOf(stretch, this, rootMotion);
        double each = pieces == 1 ? stretch : stretch / pieces;
        for (int piece = 0; piece < pieces; piece++) {
            for (int i = 0; i <= upperCount; i++) at(i).stack.advance(each, moment + each * piece, at(i).shows());
            if (rootMotion != null) tracker.addPiece(each, this, rootMotion);
        }
    }

    boolean mayCut() {
        return cuts < MOST_CUTS;
    }

    public Machines machines() {
        if (machines == null) machines = new Machines(this);
        return machines;
    }

    /** How fast a clip goes over the ground. */
    double speedOf(CompiledClip clip) {
        if (speeds == null) speeds = new ClipSpeeds();
        return speeds.of(clip, rootMotion);
    }

    void tellFarewells(double moment) {
        if (farewells != null) farewells.tell(this, moment);
    }

    private Farewells farewells() {
        if (farewells == null) farewells = new Farewells();
        return farewells;
    }

    /** Has some of a clip's windows close when the mixer next advances. */
    void closeLater(CompiledClip clip, long windows) {
        if (windows != 0) farewells().add(clip, windows, false);
    }

    void tellWindows(CompiledClip clip, long windows, EventQueue.Kind kind, double moment) {
        for (long left = windows; left != 0; left &= left - 1)
            events.add(
                    moment,
                    kind,
                    clip.animation()
                            .windows()
                            .get(Long.numberOfTrailingZeros(left))
                            .event());
    }

    static boolean hasWindow(CompiledClip clip, long windows, String name) {
        for (long left = windows; left != 0; left &= left - 1) {
            if (clip.animation()
                    .windows()
                    .get(Long.numberOfTrailingZeros(left))
                    .event()
                    .name()
                    .equals(name)) return true;
        }
        return false;
    }

    @Override
    public boolean isWindowOpen(String window) {
        Objects.requireNonNull(window, "window");
        for (int i = 0; i <= upperCount; i++) {
            for (Crossfade fade = at(i).stack.fades; fade != null; fade = fade.next) {
                for (PlayingClip each = fade.clips; each != null; each = each.next) {
                    if (hasWindow(each.clip, each.openWindows, window)) return true;
                }
            }
        }
        return farewells != null && farewells.isOpen(window);
    }

    boolean isWarping() {
        return warp != null && warp.isSet();
    }

    private TravelWarp warp() {
        if (warp == null) warp = new TravelWarp(this, travel.placement);
        return warp;
    }

    @Override
    public void warpTravel(Clip clip, String window, double x, double y, double z, float heading) {
        int index = check(clip).forwardWindow(window);
        if (rootMotion == null)
            throw new IllegalStateException("there is no root motion to warp; call setRootMotion first");
        warp().set(
                        (CompiledClip) clip,
                        index,
                        Require.finite("x", x),
                        Require.finite("y", y),
                        Require.finite("z", z),
                        Require.finite("heading", heading));
    }

    @Override
    public void clearWarp() {
        if (warp != null) warp.set(null, 0, 0, 0, 0, 0);
    }

    /** Whether a fade is under way. It must then be evaluated on every step, to see which way round it is going. */
    public boolean isFading() {
        for (int i = 0; i <= upperCount; i++) {
            if (at(i).stack.isFading()) return true;
        }
        return false;
    }

    public double prefetch() {
        double sum = (machines == null ? 0 : machines.prefetch()) + (farewells == null || farewells.isEmpty() ? 0 : 1);
        for (int i = 0; i <= upperCount; i++) {
            MachineRunner runner = at(i).runner;
            if (runner != null) sum += runner.prefetch();
            Crossfade oldest = at(i).stack.fades;
            for (PlayingClip each = oldest == null ? null : oldest.clips; each != null; each = each.next)
                sum += each.from + each.stoppedAt + each.level + each.weightOf(0);
        }
        return sum;
    }

    /**
     * Writes the plan of what the layers show now.
     *
     * @param base the pose that they play over
     * @param advanced whether this completes a step of time. The plan must then be run by {@link #complete}.
     */
    public void plan(Plan plan, float[] base, boolean advanced) {
        plan.begin(base, rootMotion);
        for (int i = 0; i <= upperCount; i++) {
            if (!isHidden(i)) at(i).planLayer(plan, advanced);
        }
    }

    private boolean isHidden(int index) {
        // A fade follows its way round from what lies beneath it, and needs that even while it does not show.
        for (int above = index + 1; above <= upperCount && !at(above).stack.isFading(); above++) {
            if (at(above).hides(at(index))) return true;
        }
        return false;
    }

    /** Runs a plan that completes a step of time: fades note their way round, and those past the limit are frozen. */
    public void complete(Plan plan, Evaluator evaluator, RootTracker tracker, float[] result) {
        evaluator.run(plan, true, result);
        if (!plan.freezes) return;
        for (int i = 0; i <= upperCount; i++) at(i).stack.dropFrozen(tracker);
        // From now on the pose comes from the frozen one, and must have the same bits if it is evaluated again.
        plan(plan, plan.base, false);
        evaluator.run(plan, false, result);
    }

    /** Plans what the first layer's clips show, with no weight and no mask. */
    public void planFirstLayer(Plan plan) {
        plan.begin(poses.base(), rootMotion);
        planAlone(plan);
    }

    /** Has the first layer's newest fade start from a still pose, in place of all that played before it. */
    public void beginFadeAt(float[] pose) {
        // The frame's plan may refer to the frozen pose that is about to be overwritten.
        poses.keepLocal();
        stack.freezeBeneathTop(pose);
    }

    /** A layer by a place that is known to be one. */
    LayerState at(int index) {
        return index == 0 ? this : upper[index - 1];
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

    PlayingClip takeClip() {
        PlayingClip clip = spareClips == null ? new PlayingClip(this) : spareClips;
        spareClips = clip.next;
        clip.next = null;
        return clip;
    }

    void recycle(PlayingClip clip) {
        if (clip.isCutShort() || clip.openWindows != 0) farewells().add(clip.clip, clip.openWindows, clip.isCutShort());
        clip.begun = false;
        clip.openWindows = 0;
        clip.next = spareClips;
        spareClips = clip;
    }

    Crossfade takeFade() {
        Crossfade fade = spareFades == null ? new Crossfade(this) : spareFades;
        spareFades = fade.next;
        fade.next = null;
        return fade;
    }

    void recycle(Crossfade fade) {
        fade.clear();
        fade.next = spareFades;
        spareFades = fade;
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
    public Layer layer(int index) {
        return at(Require.index("layer", index, layerCount()));
    }

    @Override
    public void setRootMotion(@Nullable RootMotion rootMotion) {
        if (rootMotion != null) checkRig("the root motion", rootMotion.rig());
        if (rootMotion == this.rootMotion) return;
        this.rootMotion = (CompiledRootMotion) rootMotion;
        // It gives the clips' speeds, by which a blend space may be weighed.
        for (int i = 0; i <= upperCount; i++) at(i).stack.weighAgain();
    }

    public void declare(StateVisitor state) {
        setRootMotion(state.optional(CompiledRootMotion.class, rootMotion));
        int count = state.count(upperCount, MAX_LAYERS - 1);
        while (upperCount > count) upper[--upperCount].stack.clear();
        while (upperCount < count) addLayer();
        if (state.flag(machines != null && !machines.isEmpty())) machines().declare(state);
        else if (machines != null) machines.clear();
        for (int i = 0; i <= upperCount; i++) at(i).declareLayer(state);
        if (state.flag(isWarping())) warp().declare(state);
        else clearWarp();
        // These come last, since restoring the layers may have added to them.
        if (state.flag(farewells != null && !farewells.isEmpty())) farewells().declare(state);
        else if (farewells != null) farewells.clear();
    }

    /** Declares a list of playing clips, and returns it. */
    @Nullable
    PlayingClip declareClips(@Nullable PlayingClip list, int most, StateVisitor state) {
        PlayingClip clips = list;
        int surplus = Linked.count(clips) - state.count(Linked.count(clips), most);
        for (; surplus > 0 && clips != null; surplus--) {
            PlayingClip first = clips;
            clips = first.next;
            recycle(first);
        }
        for (; surplus < 0; surplus++) clips = Linked.join(clips, takeClip());
        for (PlayingClip each = clips; each != null; each = each.next) each.declare(state);
        return clips;
    }
}
