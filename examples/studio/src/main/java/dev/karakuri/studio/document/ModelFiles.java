package dev.karakuri.studio.document;

import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.rig.Rig3D;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A 3D model is never written. What is added to it lies in the file beside it, which is opened and saved in its place. */
public final class ModelFiles {
    private ModelFiles() {}

    /** Returns the file beside a 3D model if it has one, and otherwise the file that was chosen. */
    public static Path toOpen(AssetReader reader, Path chosen) throws AssetException {
        Path beside = LoadedDocument.asOurs(chosen);
        return addsTo(beside, chosen) && reader.read(chosen) instanceof Asset3D ? beside : chosen;
    }

    private static boolean addsTo(Path file, Path model) {
        return Assets.modelOf(file).filter(model.normalize()::equals).isPresent();
    }

    /** Tells whether a document that came from a file has a model, and is not all in a file of ours. */
    public static boolean hasModel(Document document, Path file) {
        return document.rig() instanceof Rig3D
                && (!LoadedDocument.isOurs(file) || Assets.modelOf(file).isPresent());
    }

    /** Saves a document that came from a file, or from none. */
    public static void save(AssetReader reader, Document document, @Nullable Path origin, Path file)
            throws AssetException {
        if (origin == null || !hasModel(document, origin)) Assets.write(document.toAsset(), file);
        else reader.writeBesideModel((Asset3D) document.toAsset(), addsTo(file, origin) ? file : origin, file);
    }
}
