package dev.karakuri.characters;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.karakuri.characters.internal.BodiesView;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.rig.Ragdoll;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The bodies of a character's {@link Ragdoll}, which pass between the animation and a physics engine. All is in the world.
 *
 * <p>A body's transform is its joint's, without the scale. In a mirrored character it has the joint's y and z axes, and its x
 * axis points against the joint's, so that it is always a true rotation.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only the first fades allocate. What is set is saved state.
 */
public sealed interface Bodies permits BodiesView {
    /** Counts the bodies. They are numbered from 0, in the order in which the ragdoll names their joints. */
    int count();

    /** Returns a body's joint. */
    int joint(int body);

    /** Copies out where a body is, as last solved. */
    @CanIgnoreReturnValue
    Vector3f position(int body, Vector3f dest);

    /** Copies out how a body is turned, as last solved. */
    @CanIgnoreReturnValue
    Quaternionf rotation(int body, Quaternionf dest);

    /**
     * Copies out how fast a body's position moved between the last two updates that solved, in units a second of the character's own
     * time. The placement's movement is part of it. It is zero until there have been two, and an update of no time keeps it.
     */
    @CanIgnoreReturnValue
    Vector3f velocity(int body, Vector3f dest);

    /** Copies out how fast a body turned over the same time: the axis, with a length in radians a second, as physics engines take it. */
    @CanIgnoreReturnValue
    Vector3f angularVelocity(int body, Vector3f dest);

    /**
     * Gives a body a transform, which its joint takes from the next solve on, by the constraint's weight. A body that has none
     * follows the animation. Numbers that are not finite are refused, as is a rotation of zero.
     */
    void set(int body, Vector3fc position, Quaternionfc rotation);

    /** Tells whether a body has been given a transform. */
    boolean isSet(int body);

    /** Returns one body to the animation at once. */
    void clear(int body);

    /** Returns every body to the animation at once. */
    void clear();

    /**
     * Clears the bodies, and fades the mixer's first layer from where they lie into a clip, which starts anew. Put the placement
     * where the character is to stand before this call: the pose is kept relative to it, so that no joint moves in the world.
     * Higher layers and other constraints act on the fading pose as on any other.
     *
     * @param seconds the length of the fade, in place of the playback's own
     */
    void fadeInto(Playback playback, double seconds);

    /** Does the same into a state of a machine, which then runs on the first layer. */
    void fadeInto(BoundState state, double seconds);
}
