package dev.karakuri.retarget;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.clip.Animation;
import dev.karakuri.retarget.internal.Cues;
import dev.karakuri.retarget.internal.HumanoidPairing;
import dev.karakuri.retarget.internal.Pairing;
import dev.karakuri.retarget.internal.Partners;
import dev.karakuri.retarget.internal.Swap2D;
import dev.karakuri.retarget.internal.Transfer;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Makes the left-handed version of a rig's animations: each side does what the other did, and travel and turns are reflected. It works at
 * load time, so a frame pays nothing for it. Swapping twice gives the original.
 *
 * <p>Immutable: make one for a rig, and use it for all its clips, on any thread.
 */
@CheckReturnValue
public final class SideSwap {
    private final Rig rig;
    private final Partners partners;
    private final BiConsumer<Animation, Animation.Builder> tracks;

    private SideSwap(Rig3D rig, Partners partners, Pairing pairing) {
        this.rig = rig;
        this.partners = partners;
        tracks = (animation, dest) -> {
            Transfer.addTracks(pairing, animation, false, dest.madeFor(rig));
            animation.tracks().stream()
                    .filter(track -> !Transfer.replaces(track))
                    .map(partners::handOver)
                    .forEach(dest::track);
        };
    }

    private SideSwap(Rig2D rig, Partners partners, boolean reflects) {
        this.rig = rig;
        this.partners = partners;
        tracks = new Swap2D(rig, partners, reflects)::addTracks;
    }

    /** Swaps a humanoid's sides, whichever way it faces and rests. Joints that are no bones are paired by name, or else by their places in the tree. */
    public static SideSwap of(HumanoidMap map) {
        List<String> names = map.rig().jointNames();
        Map<String, String> bones = new LinkedHashMap<>();
        for (HumanBone bone : HumanBone.values()) {
            int joint = map.findJoint(bone), opposite = map.findJoint(bone.opposite());
            if (joint != Rig.NONE && opposite != Rig.NONE) bones.put(names.get(joint), names.get(opposite));
        }
        Partners partners = Partners.of(map.rig(), bones, true);
        return new SideSwap(map.rig(), partners, HumanoidPairing.mirrored(map, partners.joints()));
    }

    /**
     * Swaps the sides of any rig whose sides mirror each other at rest. A 2D rig is taken to face the viewer; see {@link #inSideView}.
     *
     * @param pairs the joints that are opposite each other, either way round; the others are taken to be in the middle. Parts and constraints
     *     go with their joints, unless they are paired here too.
     */
    public static SideSwap of(Rig rig, Map<String, String> pairs) {
        return of(rig, Partners.of(rig, pairs, false));
    }

    /**
     * Does the same with the pairs that the joints' names show, such as {@code hand.L} and {@code hand.R}.
     *
     * @throws IllegalArgumentException if they show none
     */
    public static SideSwap byName(Rig rig) {
        Partners partners = Partners.of(rig, Map.of(), true);
        if (partners.joints().isEmpty())
            throw new IllegalArgumentException(
                    "no two joints are named as a left and a right, such as \"hand.L\" and \"hand.R\"; give the pairs to SideSwap.of");
        return of(rig, partners);
    }

    private static SideSwap of(Rig rig, Partners partners) {
        if (rig instanceof Rig3D solid)
            return new SideSwap(solid, partners, Pairing.of(solid, solid, partners.indices(), true));
        return new SideSwap((Rig2D) rig, partners, true);
    }

    /** Returns one for a 2D figure that is drawn from the side. Its near and far limbs change roles, and nothing is reflected. */
    public SideSwap inSideView() {
        if (!(rig instanceof Rig2D flat)) throw new IllegalStateException("only a 2D rig has a side view");
        return new SideSwap(flat, partners, false);
    }

    /** Lists the joints that were paired as bones, by name or by hand, both ways round. */
    public Map<String, String> pairs() {
        return partners.joints();
    }

    /** Returns an animation with its sides exchanged, under the same name. Events, windows and markers whose names have a side change it. */
    public Animation apply(Animation animation) {
        Animation.Builder swapped = Cues.of(animation, partners::cue, 1);
        tracks.accept(animation, swapped);
        return swapped.build();
    }
}
