package dev.karakuri.jme;

import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds things in the engine's scene graph. */
final class Scenes {
    private Scenes() {}

    /** A spatial and all below it, parents first. */
    static List<Spatial> all(Spatial top) {
        List<Spatial> all = new ArrayList<>(List.of(top));
        for (int next = 0; next < all.size(); next++) all.addAll(children(all.get(next)));
        return all;
    }

    static List<Spatial> children(Spatial spatial) {
        return spatial instanceof Node node ? node.getChildren() : List.of();
    }

    /** The controls of a kind on a spatial and below it. */
    static <C extends Control> List<C> controls(Spatial top, Class<C> kind) {
        return all(top).stream()
                .flatMap(each -> IntStream.range(0, each.getNumControls()).mapToObj(each::getControl))
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** The geometries that a control skins: those below it that have no nearer one. */
    static List<Geometry> skinnedBy(SkinningControl control) {
        return all(control.getSpatial()).stream()
                .filter(each -> each instanceof Geometry geometry
                        && geometry.getMesh().isAnimated()
                        && nearestSkinned(each) == control.getSpatial())
                .map(Geometry.class::cast)
                .toList();
    }

    private static @Nullable Spatial nearestSkinned(Spatial from) {
        Spatial each = from;
        while (each != null && each.getControl(SkinningControl.class) == null) each = each.getParent();
        return each;
    }

    /** The joint that a spatial is the engine's attachment node of, or null. */
    static @Nullable Joint attachedTo(Spatial spatial) {
        Object joint = spatial.getUserData("AttachedBone");
        return joint instanceof Joint own ? own : null;
    }
}
