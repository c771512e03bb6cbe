package dev.karakuri.characters;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.internal.CharacterState2D;
import dev.karakuri.characters.internal.CharacterState3D;
import dev.karakuri.characters.internal.DefinitionMapping;
import dev.karakuri.clip.Clip;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.CompiledRig3D;
import java.util.Map;

/**
 * Carries live characters over to a rig that was derived from theirs, matching things by name. Make one for each change
 * and use it for all the characters, so that each clip and motion is converted once.
 *
 * <p>It allocates, and is for one thread at a time.
 */
public final class RigChange {
    private final DefinitionMapping conversions;

    private RigChange(Rig from, Rig to, Map<String, String> renames) {
        if (from instanceof Rig2D != to instanceof Rig2D)
            throw new IllegalArgumentException("one rig is 2D and the other 3D");
        conversions = new DefinitionMapping((CompiledRig) from, (CompiledRig) to, renames);
    }

    /** Describes a change in which nothing was renamed. */
    public static RigChange of(Rig from, Rig to) {
        return new RigChange(from, to, Map.of());
    }

    /**
     * Describes a change, with a map from the old names of what was renamed to the new. Where a joint, a part or a
     * constraint share a name, a rename counts for those that the new rig has renamed. What had the new name before is gone.
     */
    public static RigChange of(Rig from, Rig to, Map<String, String> renames) {
        return new RigChange(from, to, renames);
    }

    /**
     * Makes a character of the new rig that goes on where this one is, with all that it plays. What was at rest takes the
     * new rig's rest pose. Attachments do not come along.
     */
    @CheckReturnValue
    public Character2D carry(Character2D character) {
        CharacterState2D source = (CharacterState2D) checked(character, character.rig());
        return source.copyInto(new CharacterState2D((CompiledRig2D) conversions.to), conversions);
    }

    /** Does the same in 3D. */
    @CheckReturnValue
    public Character3D carry(Character3D character) {
        CharacterState3D source = (CharacterState3D) checked(character, character.rig());
        return source.copyInto(new CharacterState3D((CompiledRig3D) conversions.to), conversions);
    }

    /** Returns the clip that carried characters play in place of this one. */
    @CheckReturnValue
    public Clip carry(Clip clip) {
        return (Clip) conversions.definition(checked(clip, clip.rig()));
    }

    /** Returns the blend space that carried characters play in place of this one. */
    @CheckReturnValue
    public BlendSpace carry(BlendSpace space) {
        return (BlendSpace)
                conversions.definition(checked(space, space.clips().get(0).rig()));
    }

    /** Returns the mask that carried characters use in place of this one. A new joint takes its parent's weight. */
    @CheckReturnValue
    public Mask carry(Mask mask) {
        return (Mask) conversions.definition(checked(mask, mask.rig()));
    }

    /** Returns the motion that carried characters run in place of this one. */
    @CheckReturnValue
    public BoundMotion carry(BoundMotion motion) {
        return (BoundMotion) conversions.definition(checked(motion, motion.rig()));
    }

    private <T> T checked(T carried, Rig rig) {
        if (rig != conversions.from)
            throw new IllegalArgumentException("it is not of the rig that this change starts from");
        return carried;
    }
}
