package dev.karakuri.retarget;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.retarget.internal.Cues;
import dev.karakuri.retarget.internal.HumanoidPairing;
import dev.karakuri.retarget.internal.Pairing;
import dev.karakuri.retarget.internal.Transfer;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.Arrays;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Makes animations for one 3D rig from those of another, whose bones may have other names, axes, lengths, units and rest poses. It works at
 * load time, so a frame pays nothing for it. Its cost grows with the clip's keys times the rigs' joints.
 *
 * <p>Immutable: make one for a pair of rigs, and use it for all their clips, on any thread.
 */
@CheckReturnValue
public final class Retargeter {
    private final Rig3D target;
    private final Pairing pairing;
    private final boolean humanoid, holdsFeet;

    private Retargeter(Rig3D target, Pairing pairing, boolean humanoid, boolean holdsFeet) {
        this.target = target;
        this.pairing = pairing;
        this.humanoid = humanoid;
        this.holdsFeet = holdsFeet;
    }

    /** Goes from one humanoid to another. Travel is scaled by the ratio of their legs' lengths. */
    public static Retargeter between(HumanoidMap source, HumanoidMap target) {
        return new Retargeter(target.rig(), HumanoidPairing.between(source, target), true, false);
    }

    /**
     * Goes between rigs of any shape, which must face the same way at rest. Travel is scaled by the ratio of the paired bones' lengths.
     *
     * @param joints gives, for each of the source's joints that is to be followed, the target's joint that follows it
     */
    public static Retargeter between(Rig3D source, Rig3D target, Map<String, String> joints) {
        if (joints.isEmpty()) throw new IllegalArgumentException("retargeting needs at least one pair of joints");
        int[] sources = new int[target.jointCount()];
        Arrays.fill(sources, Rig.NONE);
        joints.forEach((from, to) -> {
            if (sources[target.joint(to)] != Rig.NONE)
                throw new IllegalArgumentException("the target's joint \"" + to + "\" is paired twice");
            sources[target.joint(to)] = source.joint(from);
        });
        return new Retargeter(target, Pairing.of(source, target, sources, false), false, false);
    }

    /** Returns one that also bends a humanoid's legs, so that a foot which stands still in the source does so in the target too. */
    public Retargeter keepingFeetPlanted() {
        if (!humanoid) throw new IllegalStateException("only a retargeter between humanoids knows where the feet are");
        return new Retargeter(target, pairing, true, true);
    }

    /**
     * Returns the target's version of one of the source's animations, with the same name, length, events, windows and markers. Tracks of
     * morph weights and of constraints are kept where the target has the same thing under the same name.
     */
    public Animation apply(Animation animation) {
        Animation.Builder result = Cues.of(animation, UnaryOperator.identity(), pairing.ratio());
        result.madeFor(target);
        Transfer.addTracks(pairing, animation, holdsFeet, result);
        animation.tracks().stream().filter(this::fitsAsItIs).forEach(result::track);
        return result.build();
    }

    private boolean fitsAsItIs(Track track) {
        if (track.property() == Property.WEIGHT)
            return target.constraints().stream().anyMatch(each -> each.name().equals(track.target()));
        int joint = target.findJoint(track.target());
        return track.property() == Property.MORPH_WEIGHTS
                && joint != Rig.NONE
                && target.morphCount(joint) == track.width();
    }
}
