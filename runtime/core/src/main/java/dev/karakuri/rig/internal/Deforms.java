package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives channels to the meshes that clips deform, and to no others. Used only while a rig is built. */
final class Deforms {
    private final Map<String, Owner> owners = new LinkedHashMap<>();
    private int[] starts = {};

    private record Owner(int index, int joint, int width) {}

    void add(@Nullable Mesh mesh, int joint) {
        String name = mesh == null ? null : mesh.deformedBy();
        if (mesh == null || name == null) return;
        int width = CompiledPicture.deformWidth(mesh);
        Owner first = owners.putIfAbsent(name, new Owner(owners.size(), joint, width));
        if (first != null && first.width() != width) {
            throw new IllegalArgumentException(
                    "two meshes are deformed by \"%s\", but one needs %s numbers a key and the other %s"
                            .formatted(name, first.width(), width));
        }
    }

    Names addRows(Layout layout) {
        starts = layout.addPacked(
                Property.DEFORM,
                owners.values().stream().mapToInt(Owner::joint).toArray(),
                owners.values().stream().mapToInt(Owner::width).toArray());
        return new Names("mesh", List.copyOf(owners.keySet()));
    }

    /** A mesh's first channel, or {@link Rig#NONE}. */
    int channel(@Nullable Mesh mesh) {
        Owner owner = mesh == null ? null : owners.get(mesh.deformedBy());
        return owner == null ? Rig.NONE : starts[owner.index()];
    }
}
