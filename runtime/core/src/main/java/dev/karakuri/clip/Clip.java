package dev.karakuri.clip;

import dev.karakuri.clip.internal.ClipCompiler;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.List;
import java.util.Map;

/**
 * An animation compiled for one rig, ready to play.
 *
 * <p>A clip stays within 0.01° of the animation's rotations, and within 1/50,000 of a track's largest value for the
 * rest. Steps stay exact. Immutable: compile it once and share it between characters and threads.
 */
public sealed interface Clip permits CompiledClip {
    /** Compiles an animation, binding its tracks to the rig by name. */
    static Clip of(Rig rig, Animation animation) {
        return of(rig, animation, Map.of());
    }

    /**
     * Compiles an animation that was made for a rig with other names.
     *
     * @param names from the animation's names to the rig's; a name that it lacks stands for itself
     */
    static Clip of(Rig rig, Animation animation, Map<String, String> names) {
        return of(rig, animation, names, ClipCompiler.DEFAULT_DEGREES);
    }

    /**
     * Compiles an animation to an error bound of the caller's: a looser one makes a smaller clip.
     *
     * @param degrees the bound for rotations, from 0.0001 to 10; the bound for the rest follows in proportion
     * @throws IllegalArgumentException if a track's width does not fit the rig, or two tracks meet on one property
     */
    static Clip of(Rig rig, Animation animation, Map<String, String> names, double degrees) {
        Map<String, String> known = Map.copyOf(names);
        List<String> targets = animation.tracks().stream()
                .map(track -> known.getOrDefault(track.target(), track.target()))
                .toList();
        return new ClipCompiler((CompiledRig) rig, animation, targets::get, degrees).compile();
    }

    /** Returns the animation's name. */
    String name();

    /** Returns the length in seconds, which is 0 for a single pose. */
    double duration();

    /** Returns the rig that this clip was compiled for. */
    Rig rig();

    /** Returns the animation that this clip was compiled from. */
    Animation animation();

    /**
     * Lists the animation's names whose tracks found nothing to move in the rig, and so do nothing. A picture that its part
     * lacks is listed as {@code part/picture}, and shows as none.
     */
    List<String> unbound();

    /**
     * Says so if the animation was {@linkplain Animation#madeFor made for} a rig that rests very differently from this one. Such a clip
     * crumples the character, and wants retargeting. The rigs are compared anew at each call.
     */
    List<String> warnings();
}
