package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.Mask;
import dev.karakuri.pose.internal.StateVisitor;
import org.jspecify.annotations.Nullable;

/** How a layer's clips go over those beneath: its weight, its mask and whether it adds, and the steps of the plan that follow from them. */
public abstract sealed class LayerMixing permits LayerState {
    final FadeStack stack;
    final MixerState mixer;
    boolean additive;
    private float weight = 1;
    private @Nullable CompiledMask mask;
    private @Nullable CompiledClip reference;
    private double referenceTime;

    LayerMixing(@Nullable MixerState owner) {
        mixer = owner == null ? (MixerState) this : owner;
        stack = new FadeStack(mixer);
    }

    public final float weight() {
        return weight;
    }

    public final void setWeight(float weight) {
        this.weight = Require.fraction("weight", weight);
    }

    public final void setMask(@Nullable Mask mask) {
        if (mask != null) mixer.checkRig("the mask", mask.rig());
        this.mask = (CompiledMask) mask;
    }

    public final void setOverride() {
        additive = false;
        reference = null;
    }

    public final void setAdditive() {
        additive = true;
        reference = null;
    }

    public final void setAdditive(Clip reference, double seconds) {
        Require.notNegative("time", seconds);
        this.reference = mixer.check(reference);
        referenceTime = seconds;
        additive = true;
    }

    /** How much of the layer shows at a joint. */
    final float weightAt(int joint) {
        return mask == null ? weight : weight * mask.weight(joint);
    }

    /** Whether it has any weight, at any joint. */
    final boolean shows() {
        return weight > 0 && (mask == null || mask.shows);
    }

    /** Whether what it shows simply replaces what lies beneath. */
    private boolean replaces() {
        return weight == 1 && mask == null && !additive;
    }

    /** Tells whether this layer, which is not fading, shows one clip in full, which keys all that another layer's clips do. */
    final boolean hides(LayerMixing lower) {
        Crossfade own = stack.fades;
        if (!replaces() || own == null || lower.stack.isFading()) return false;
        PlayingClip only = own.clips;
        if (only == null || only.next != null || only.space != null || only.presence() < 1) return false;
        Crossfade other = lower.stack.fades;
        if (other != null && other.inertia() != null) return false;
        for (PlayingClip each = other == null ? null : other.clips; each != null; each = each.next) {
            if (!each.isHiddenBy(only.clip)) return false;
        }
        return true;
    }

    /** Plans the layer over what the plan has made so far. */
    final void planLayer(Plan plan, boolean advanced) {
        if (stack.isEmpty()) return;
        if (plan.isEmpty() && replaces()) {
            stack.plan(plan, Plan.BASE, Plan.RESULT, advanced);
            return;
        }
        if (plan.isEmpty()) plan.copy(Plan.RESULT, Plan.BASE);
        // A fade that does not show must still see which way round its joints go.
        if (weight == 0 && !(advanced && stack.isFading())) return;
        int shown = planShown(plan, advanced);
        if (weight == 0) return;
        if (additive) {
            plan.addDifference(Plan.RESULT, shown, weight, mask);
        } else if (mask == null || !mask.isInModelSpace()) {
            plan.mix(Plan.RESULT, shown, weight, mask);
        } else {
            plan.chainRotations(Plan.RESULT, true);
            plan.chainRotations(shown, true);
            plan.mix(Plan.RESULT, shown, weight, mask);
            plan.chainRotations(Plan.RESULT, false);
        }
    }

    /** Plans what its clips show, and returns the number of that pose. */
    private int planShown(Plan plan, boolean advanced) {
        int beneath = additive || (mask != null && mask.isInModelSpace()) ? Plan.RESULT + 1 : Plan.RESULT;
        if (reference != null) {
            plan.sample(beneath, Plan.REST, reference, referenceTime);
        } else if (additive) {
            plan.copy(beneath, Plan.REST);
        } else if (mask != null && mask.isInModelSpace()) {
            // The sway of the joints outside the mask must not come in through a clip that does not key them.
            plan.copy(beneath, Plan.RESULT);
            plan.takeUnmasked(beneath, Plan.BASE, mask);
        }
        stack.plan(plan, beneath, beneath + 1, advanced);
        return beneath + 1;
    }

    /** Plans what its clips show as the result, with no weight and no mask. */
    final void planAlone(Plan plan) {
        if (plan.isEmpty() && replaces()) {
            stack.plan(plan, Plan.BASE, Plan.RESULT, false);
            return;
        }
        if (plan.isEmpty()) plan.copy(Plan.RESULT, Plan.BASE);
        plan.copy(Plan.RESULT, planShown(plan, false));
    }

    final void declareMixing(StateVisitor state) {
        weight = state.fraction(weight);
        setMask(state.optional(CompiledMask.class, mask));
        additive = state.flag(additive);
        CompiledClip clip = additive ? state.optional(CompiledClip.class, reference) : null;
        reference = clip == null ? null : mixer.check(clip);
        if (reference != null) referenceTime = state.notNegative(referenceTime);
    }
}
