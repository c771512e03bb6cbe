package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.ModelPose3D;
import dev.karakuri.rig.internal.SpringSolver3D;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets 3D joints swing behind their animated pose, as hair, a tail or a strip of cloth does. Each joint turns to point at its
 * <i>tail</i>, which is the next joint in the list if that hangs below it, or else its {@linkplain SpringBone#tip tip}. A joint with neither
 * does not turn. Joints are listed before those that hang from them.
 *
 * <p>Springs tick 60 times a second whatever the frame rate, and catch up by a quarter of a second at most. A tick costs a test for each pair of a bone
 * and a collider. Immutable.
 */
@CheckReturnValue
public final class Spring3D extends Constraint<Spring3D> {
    /** The most colliders that one spring may have. */
    public static final int MAX_COLLIDERS = 256;

    /** The bones' values are followed by the colliders'. The anchors are the colliders' joints, and then the one that it swings relative to. */
    private static final int WITH_CHARACTER = 1, BONES = 2;

    private Spring3D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a spring of bones that have {@linkplain SpringBone#of the usual settings}. */
    public static Spring3D of(String name, String... joints) {
        return of(name, Stream.of(joints).map(SpringBone::of).toList());
    }

    /** Makes a spring of bones that each have their own settings. */
    public static Spring3D of(String name, List<SpringBone> bones) {
        Links links = new Links(name, bones.stream().map(SpringBone::joint).toList());
        return new Spring3D(links, new float[] {1, 0}).made(bones, List.of(), null);
    }

    /** Lists the bones, in the order of the joints. */
    public List<SpringBone> bones() {
        return IntStream.range(0, joints().size())
                .mapToObj(i -> new SpringBone(joints().get(i), slice(BONES, i, SpringBone.SIZE)))
                .toList();
    }

    /** Changes every bone, as in {@code changeBones(bone -> bone.drag(0.2f))}. */
    public Spring3D changeBones(UnaryOperator<SpringBone> change) {
        return made(bones().stream().map(change).toList(), colliders(), relativeTo());
    }

    /** Sets the colliders, which act in this order. */
    public Spring3D colliders(List<Collider> colliders) {
        return made(bones(), colliders, relativeTo());
    }

    /** Lists the colliders. */
    public List<Collider> colliders() {
        return IntStream.range(0, colliderCount())
                .mapToObj(i -> new Collider(links.anchors().get(i), slice(collidersStart(), i, Collider.SIZE)))
                .toList();
    }

    /** Makes it swing in a joint's space, so that the joint's own movement causes no sway. With null it swings in the world, as it does at first. */
    public Spring3D relativeTo(@Nullable String joint) {
        return made(bones(), colliders(), joint).with(WITH_CHARACTER, false);
    }

    /** Names the joint in whose space it swings, or returns null. */
    public @Nullable String relativeTo() {
        return links.anchors().size() > colliderCount() ? links.anchors().get(colliderCount()) : null;
    }

    /** Makes it swing in the character's space, so that clips cause sway and moving the placement does not. */
    public Spring3D relativeToCharacter() {
        return relativeTo(null).with(WITH_CHARACTER, true);
    }

    /** Tells whether it swings in the character's space. */
    public boolean isRelativeToCharacter() {
        return values[WITH_CHARACTER] != 0;
    }

    private int collidersStart() {
        return BONES + joints().size() * SpringBone.SIZE;
    }

    private int colliderCount() {
        return (values.length - collidersStart()) / Collider.SIZE;
    }

    private float[] slice(int start, int index, int size) {
        return Arrays.copyOfRange(values, start + index * size, start + (index + 1) * size);
    }

    private Spring3D made(List<SpringBone> bones, List<Collider> colliders, @Nullable String space) {
        Require.between("the number of a spring's colliders", colliders.size(), 0, MAX_COLLIDERS);
        FloatBuffer all =
                FloatBuffer.allocate(BONES + bones.size() * SpringBone.SIZE + colliders.size() * Collider.SIZE);
        all.put(values, 0, BONES);
        bones.forEach(bone -> all.put(bone.values));
        colliders.forEach(collider -> all.put(collider.values));
        List<String> anchors = Stream.concat(colliders.stream().map(Collider::joint), Stream.ofNullable(space))
                .toList();
        return copy(
                links.withJoints(bones.stream().map(SpringBone::joint).toList()).withAnchors(anchors), all.array());
    }

    @Override
    Spring3D copy(Links links, float[] values) {
        return new Spring3D(links, values);
    }

    @Override
    BoundModifier<ModelPose3D> bind(CompiledRig rig, int index) {
        return new SpringSolver3D(this, require(CompiledRig3D.class, rig), index);
    }
}
