package dev.karakuri.formats.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.sprites.Sheet;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a reader found in a file. */
public record Contents(
        @Nullable Rig rig,
        List<Animation> animations,
        List<Motion> motions,
        List<Node> nodes,
        List<BoundMesh> meshes,
        @Nullable Sheet sheet,
        Controls controls,
        HumanoidHints humanoid) {
    public Contents(@Nullable Rig rig, List<Animation> animations, List<Motion> motions, List<Node> nodes) {
        this(rig, animations, motions, nodes, List.of(), null, Controls.NONE, HumanoidHints.NONE);
    }

    /** Returns the animations, each with a note of the 3D rig that came with it. */
    public List<Animation> notedAnimations() {
        if (!(rig instanceof Rig3D solid)) return animations;
        return animations.stream()
                .map(animation -> animation.toBuilder().madeFor(solid).build())
                .toList();
    }

    public Contents with(Controls others) {
        return new Contents(rig, animations, motions, nodes, meshes, sheet, others, humanoid);
    }

    public Contents with(HumanoidHints hints) {
        return new Contents(rig, animations, motions, nodes, meshes, sheet, controls, hints);
    }

    static Contents of(Sheet sheet) {
        return new Contents(
                sheet.rig(),
                sheet.animations(),
                List.of(),
                List.of(),
                List.of(),
                sheet,
                Controls.NONE,
                HumanoidHints.NONE);
    }

    /** A node of a 3D file: the name of its joint unless that was removed, and its mesh and skin or {@link Rig#NONE}. */
    public record Node(@Nullable String joint, int mesh, int skin) {
        /** A node with no mesh for each joint. */
        public static List<Node> plain(Rig rig) {
            return rig.jointNames().stream()
                    .map(name -> new Node(name, Rig.NONE, Rig.NONE))
                    .toList();
        }
    }
}
