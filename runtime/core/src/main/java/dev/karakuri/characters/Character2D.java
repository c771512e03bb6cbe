package dev.karakuri.characters;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.internal.CharacterState2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motions;
import dev.karakuri.pose.Hitbox;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Placement2D;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.rig.Locals2D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Spline;
import dev.karakuri.rig.internal.CompiledRig2D;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** An animated instance of a 2D rig. For one thread at a time; updating and reading allocate only to grow. */
public sealed interface Character2D extends AnimatedCharacter permits CharacterState2D {
    /** Makes a character in the rig's rest pose. */
    static Character2D of(Rig2D rig) {
        return new CharacterState2D((CompiledRig2D) rig);
    }

    @Override
    Rig2D rig();

    @Override
    Placement2D placement();

    /** Returns the pose beneath all clips. What is set on it stays. */
    Pose2D base();

    /** Returns the local pose as last evaluated. What is set on it lasts until the next evaluation. */
    Pose2D pose();

    /**
     * Returns the joints' local transforms after the constraints, which is what an engine's own skeleton needs. A joint that a
     * constraint names is as the last solve left it, and any other is as in {@link #pose()}. A pinned joint's position is in
     * its parent's space, like any other's. Only the first call allocates.
     */
    Locals2D solvedLocals();

    /** Returns the parts as they show. What is set on them stays, beneath any clip or driven pose that keys it. */
    Parts parts();

    /** Returns the hitbox. */
    Hitbox hitbox();

    /** Returns the pose that the character can be returned to, and that motions measure against. */
    Baseline baseline();

    /** Returns what is applied to the whole character after the animation. */
    Appearance appearance();

    /** Returns the outfits that the character wears. */
    Outfits outfits();

    /** Returns the hit shapes that its parts show. */
    HitShapes hitShapes();

    /** Returns the motions that run on the character. */
    Motions motions();

    @Override
    Character2D copy();

    /**
     * Hangs another character from a joint, taking it from any other host. Its placement becomes its offset in that joint's
     * space, and it is drawn in one piece, in front of this one's parts of up to the given depth. This allocates nothing, and
     * refuses a character that this one hangs from.
     */
    void attach(Character2D other, int joint, float depth);

    /**
     * Records one pass of a motion from this character's base pose, as an animation that can be faded, masked and blended. It
     * keys what the motion changes; travel goes into the root joints, and sounds become events. The character is not changed.
     *
     * @throws IllegalArgumentException if the pass lasts over ten minutes
     */
    @CheckReturnValue
    Animation bake(BoundMotion motion);

    /**
     * Records a motion as {@link #bake} does, but its second pass, which starts where it ends. So a walk loops with no jump,
     * as a {@code Gait} needs.
     */
    @CheckReturnValue
    Animation bakeLoop(BoundMotion motion);

    /** Returns the nearest part that shows at a point of the world, by outline and not by pixel; or {@link Rig#NONE}. */
    int partAt(float x, float y);

    /**
     * Finds the point of the world that lies a fraction of the way along the {@linkplain Spline path} that a part shows.
     * Each call places and measures the whole path.
     *
     * @return false, leaving {@code dest} alone, if the part shows no path
     */
    boolean pointOnPath(int part, float fraction, Vector2f dest);

    /**
     * Finds the least upright rectangle of the world that holds all the parts that show, and those of all attachments.
     *
     * @return false, with the corners left as they were, if nothing shows
     */
    boolean bounds(Vector2f min, Vector2f max);

    /** Copies out a joint's world matrix. */
    Matrix3x2f world(int joint, Matrix3x2f dest);

    /** Copies out where a joint is in the world. */
    default Vector2f worldPosition(int joint, Vector2f dest) {
        return toWorld(joint, 0, 0, dest);
    }

    /** Takes a point from a joint's space to the world. */
    Vector2f toWorld(int joint, float x, float y, Vector2f dest);

    /** Takes a point from the world to a joint's space. For a joint that is scaled flat, the result is zero. */
    Vector2f toJoint(int joint, float x, float y, Vector2f dest);
}
