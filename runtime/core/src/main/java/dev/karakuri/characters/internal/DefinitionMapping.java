package dev.karakuri.characters.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.internal.CompiledMask;
import dev.karakuri.mix.internal.CompiledRootMotion;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2f;

/** Knows how to make each kind of definition anew for another rig. */
public final class DefinitionMapping extends RigMapping {
    public DefinitionMapping(CompiledRig from, CompiledRig to, Map<String, String> renames) {
        super(from, to, renames);
    }

    @Override
    protected Object convert(Object definition) {
        if (definition instanceof CompiledClip clip) return clip.carriedTo(to, renames);
        if (definition instanceof CompiledMask mask) return mask.carriedBy(this);
        if (definition instanceof CompiledRootMotion rootMotion) return rootMotion.carriedBy(this);
        if (definition instanceof BlendSpace space) return carried(space);
        Motion motion = ((BoundMotion) definition).motion();
        return (renames.isEmpty() ? motion : motion.renamed(renames)).bind((Rig2D) to);
    }

    private BlendSpace carried(BlendSpace space) {
        BlendSpace carried = null;
        for (int i = 0; i < space.clips().size(); i++) {
            Clip clip = (Clip) definition(space.clips().get(i));
            Vector2f point = space.point(i, new Vector2f());
            carried = carried == null ? BlendSpace.of(clip, point.x, point.y) : carried.and(clip, point.x, point.y);
        }
        return Objects.requireNonNull(carried);
    }
}
