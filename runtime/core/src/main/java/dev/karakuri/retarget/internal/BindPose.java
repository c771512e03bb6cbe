package dev.karakuri.retarget.internal;

import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Recovers the pose in which a rig was skinned, for files that were saved while another pose was showing. */
final class BindPose {
    private static final int MOST_SPACES = 32;

    /** The share of the rig's size by which a joint may be off and still count as in place. */
    private static final float IN_PLACE = 0.002f;

    private final Rig3D rig;
    private final Stance rest;

    /** The joints' matrices in the space of the largest skin's mesh, parents first. */
    private final NavigableMap<Integer, Matrix4f> binds = new TreeMap<>();

    BindPose(Rig3D rig, Stance rest) {
        this.rig = rig;
        this.rest = rest;
        rig.skins().stream()
                .sorted(Comparator.comparingInt(skin -> -skin.joints().size()))
                .forEach(this::add);
    }

    /** Each skin may have a space of its own, which a joint that it shares with the others gives away. */
    private void add(Skin skin) {
        int[] joints = skin.joints().stream().mapToInt(rig::joint).toArray();
        Matrix4f space = binds.isEmpty() ? new Matrix4f() : null;
        for (int entry = 0; entry < joints.length && space == null; entry++) {
            Matrix4f known = binds.get(joints[entry]);
            if (known != null) space = new Matrix4f(known).mul(skin.inverseBind(entry, new Matrix4f()));
        }
        for (int entry = 0; entry < joints.length && space != null; entry++) {
            Matrix4f bind = new Matrix4f(space)
                    .mul(skin.inverseBind(entry, new Matrix4f()).invert());
            if (bind.isFinite()) binds.putIfAbsent(joints[entry], bind);
        }
    }

    /** Returns the bind pose, unless it is the rest pose or cannot be placed in the rig's space. */
    Optional<Stance> stance() {
        if (binds.isEmpty()) return Optional.empty();
        Matrix4f byTopJoint = new Matrix4f(rest.world(binds.firstKey()))
                .mul(new Matrix4f(binds.firstEntry().getValue()).invert());
        if (isRest(byTopJoint)) return Optional.empty();
        // A skin does not say which node its mesh is on, so the space of each node outside it is tried.
        Stream<Matrix4fc> nodes = IntStream.range(0, rig.jointCount())
                .filter(joint -> !binds.containsKey(joint))
                .boxed()
                .sorted(Comparator.comparing(joint -> rig.children(joint).length > 0))
                .map(rest::world);
        return Stream.concat(Stream.of(new Matrix4f()), nodes)
                .distinct()
                .limit(MOST_SPACES)
                .filter(this::agrees)
                .findFirst()
                .or(() -> Optional.<Matrix4fc>of(byTopJoint).filter(this::agrees))
                .map(space -> Stance.of(
                        rig,
                        rig::restJoint,
                        joint -> binds.containsKey(joint) ? new Matrix4f(space).mul(binds.get(joint)) : null));
    }

    private Vector3f position(Matrix4fc space, int joint) {
        return space.transformPosition(Objects.requireNonNull(binds.get(joint)).getTranslation(new Vector3f()));
    }

    private boolean isRest(Matrix4fc space) {
        Vector3f top = rest.position(binds.firstKey());
        double size = binds.keySet().stream()
                .mapToDouble(joint -> rest.position(joint).distance(top))
                .max()
                .orElse(0);
        return binds.keySet().stream()
                .allMatch(joint -> position(space, joint).distance(rest.position(joint)) <= IN_PLACE * size);
    }

    /** Tells whether the binds, put in this space, have the rest pose's size and lie roughly its way. */
    private boolean agrees(Matrix4fc space) {
        double bound = 0, resting = 0, alike = 0;
        for (int joint : binds.keySet()) {
            int parent = rig.parent(joint);
            if (!binds.containsKey(parent)) continue;
            Vector3f bone = position(space, joint).sub(position(space, parent)),
                    atRest = rest.position(joint).sub(rest.position(parent));
            bound += bone.lengthSquared();
            resting += atRest.lengthSquared();
            alike += bone.dot(atRest);
        }
        return bound > resting / 1.5 && bound < resting * 1.5 && alike > 0.45 * resting;
    }
}
