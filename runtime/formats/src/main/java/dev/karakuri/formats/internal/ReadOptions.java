package dev.karakuri.formats.internal;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.rig.ModifierKind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a caller has told a reader.
 *
 * @param atlas a Spine skeleton's atlas, in place of the one that would be found
 * @param meshes whether to read a 3D model's meshes
 */
public record ReadOptions(
        MotionScript language,
        List<ModifierKind> gameKinds,
        @Nullable String atlas,
        boolean meshes) {
    public static final ReadOptions USUAL = new ReadOptions(MotionScript.standard(), List.of(), null, false);

    public ReadOptions withLanguage(MotionScript other) {
        return new ReadOptions(other, gameKinds, atlas, meshes);
    }

    public ReadOptions withGameKind(ModifierKind kind) {
        return new ReadOptions(
                language, Stream.concat(gameKinds.stream(), Stream.of(kind)).toList(), atlas, meshes);
    }

    public ReadOptions withAtlas(String other) {
        return new ReadOptions(language, gameKinds, other, meshes);
    }

    public ReadOptions withMeshes(boolean wanted) {
        return new ReadOptions(language, gameKinds, atlas, wanted);
    }
}
