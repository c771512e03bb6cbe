package dev.karakuri.characters.internal;

import dev.karakuri.clip.internal.FlatClip;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.pose.internal.Carry;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.FlatRig;
import java.util.Map;

/** Knows how to make each kind of definition anew for another rig. */
public final class Conversions extends Carry {
    public Conversions(FlatRig from, FlatRig to, Map<String, String> renames) {
        super(from, to, renames);
    }

    @Override
    protected Object convert(Object definition) {
        if (definition instanceof FlatClip clip) return clip.carriedTo(to, renames);
        Motion motion = ((BoundMotion) definition).motion();
        return (renames.isEmpty() ? motion : motion.renamed(renames)).bind((Rig2D) to);
    }
}
