package dev.karakuri.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.karakuri.pose.Placement3D;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Keeps a character's placement and a spatial's world transform equal: whichever has been moved takes the other along. */
final class PlacementLink {
    /** The spatial's world transform, and the placement, when they last agreed. */
    private final Transform world = new Transform();

    private final Vector3d position = new Vector3d();
    private final Quaternionf rotation = new Quaternionf(), turned = new Quaternionf();
    private float scale = 1;
    private boolean hasAgreed;

    private final Transform local = new Transform();
    private final Quaternion inverse = new Quaternion();

    /** Before an update: follows the spatial, unless the game has moved the placement itself or rolled it back. */
    void pull(Spatial spatial, Placement3D placement) {
        Transform now = spatial.getWorldTransform();
        if (hasMoved(placement) || (hasAgreed && now.equals(world))) return;
        hasAgreed = true;
        world.set(now);
        placement.setPosition(now.getTranslation().x, now.getTranslation().y, now.getTranslation().z);
        placement.setRotation(Conversions.rotation(now.getRotation(), turned));
        placement.setScale(now.getScale().y);
        note(placement);
    }

    /** After it: moves the spatial by any travel. */
    void push(Spatial spatial, Placement3D placement) {
        if (!hasMoved(placement)) return;
        local.set(spatial.getLocalTransform());
        if (placement.scale() != scale && scale != 0) local.getScale().multLocal(placement.scale() / scale);
        note(placement);
        local.setTranslation((float) position.x, (float) position.y, (float) position.z)
                .getRotation()
                .set(rotation.x, rotation.y, rotation.z, rotation.w);
        Node parent = spatial.getParent();
        if (parent != null) {
            Transform above = parent.getWorldTransform();
            above.transformInverseVector(local.getTranslation(), local.getTranslation());
            local.setRotation(inverse.set(above.getRotation()).inverseLocal().multLocal(local.getRotation()));
        }
        spatial.setLocalTransform(local);
        world.set(spatial.getWorldTransform());
        hasAgreed = true;
    }

    private boolean hasMoved(Placement3D placement) {
        return !position.equals(placement.x(), placement.y(), placement.z())
                || !placement.rotation(turned).equals(rotation)
                || placement.scale() != scale;
    }

    /** Takes the placement as it is now to be where the spatial last was. */
    void note(Placement3D placement) {
        position.set(placement.x(), placement.y(), placement.z());
        placement.rotation(rotation);
        scale = placement.scale();
    }
}
