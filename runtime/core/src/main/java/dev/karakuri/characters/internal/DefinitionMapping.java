package dev.karakuri.characters.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.internal.CompiledMachine;
import dev.karakuri.mix.internal.CompiledMask;
import dev.karakuri.mix.internal.CompiledRootMotion;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.Moves;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.HashMap;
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
        if (definition instanceof CompiledClip clip) return clip.carriedTo(to, names);
        if (definition instanceof CompiledMask mask) return mask.carriedBy(this);
        if (definition instanceof CompiledRootMotion rootMotion) return rootMotion.carriedBy(this);
        if (definition instanceof CompiledMachine machine) return machine.carriedBy(this);
        if (definition instanceof MachineParameter) return definition;
        if (definition instanceof BlendSpace space) return carried(space);
        return carried(((BoundMotion) definition).motion()).bind((Rig2D) to);
    }

    private Motion carried(Motion motion) {
        Map<String, String> renames = new HashMap<>();
        for (Move move : motion.moves()) {
            if (move.joint() != null) noteRename(move.joint(), renames);
            if (move.kind() == Moves.DEPTH && move.has("from")) noteRename(move.text("from", ""), renames);
        }
        return renames.isEmpty() ? motion : motion.renamed(renames);
    }

    /** A move names a joint, or else a part. One whose joint lost its name to another is aimed at nothing. */
    private void noteRename(String old, Map<String, String> renames) {
        boolean isPart = from.findJoint(old) == Rig.NONE
                && from.names(Property.Owner.PART).find(old) != Rig.NONE;
        String name = names.name(isPart ? Property.Owner.PART : Property.Owner.JOINT, old);
        if (!old.equals(name)) renames.put(old, name == null ? old + " (removed)" : name);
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
