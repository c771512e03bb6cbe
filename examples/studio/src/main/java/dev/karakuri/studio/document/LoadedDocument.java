package dev.karakuri.studio.document;

import dev.karakuri.formats.Asset;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Resolver;
import dev.karakuri.java2d.Painter;
import dev.karakuri.rig.Rig2D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A document as it was read, with a painter that has its images at hand. Reading can take a while. */
public record LoadedDocument(Document document, Painter painter, List<String> warnings) {
    public static final String EXTENSION = ".karakuri.json";

    private static final String SAMPLE = "puppet/puppet" + EXTENSION;

    public static LoadedDocument of(Document document, List<String> warnings) {
        Painter painter = Painter.ofFiles();
        if (document.rig() instanceof Rig2D rig) rig.pictures().forEach(painter::load);
        return new LoadedDocument(
                document,
                painter,
                Stream.concat(warnings.stream(), painter.warnings().stream()).toList());
    }

    public static LoadedDocument read(AssetReader reader, Path file) throws AssetException {
        Asset asset = reader.read(file);
        return of(Document.of(asset), asset.warnings());
    }

    /** Reads the sample figure. Its images are put in a folder, where a saved copy of it finds them. */
    public static LoadedDocument sample(Path folder) throws IOException {
        Resolver resources = Resolver.ofClassPath(LoadedDocument.class.getClassLoader());
        Set<String> files = new LinkedHashSet<>(List.of(SAMPLE));
        try (InputStream stream = resources.open(SAMPLE)) {
            Assets.reader()
                    .read2D(stream, SAMPLE, resources)
                    .rig()
                    .pictures()
                    .forEach(picture -> files.add(picture.image()));
        }
        Files.createDirectories(folder.resolve(SAMPLE).getParent());
        Map<Path, byte[]> missing = new LinkedHashMap<>();
        for (String file : files) {
            try (InputStream stream = resources.open(file)) {
                if (!Files.exists(folder.resolve(file))) missing.put(folder.resolve(file), stream.readAllBytes());
            }
        }
        Assets.writeFiles(missing);
        return read(Assets.reader(), folder.resolve(SAMPLE));
    }

    /** Only a file with such a name is ever written over. */
    public static boolean isOurs(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    /** The name under which a file is saved in our format. */
    public static Path asOurs(Path file) {
        return isOurs(file)
                ? file
                : file.resolveSibling(String.valueOf(file.getFileName())
                                .replaceFirst("(?i)(?<=.)\\.(json|glb|gltf|vrma?|bvh|c3c|karakuri)$", "")
                        + EXTENSION);
    }
}
