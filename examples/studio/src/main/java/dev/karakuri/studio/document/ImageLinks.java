package dev.karakuri.studio.document;

import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Sequence;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the images of a 2D character that are no longer where it says, and points it to where they are now. */
public final class ImageLinks {
    private ImageLinks() {}

    /** The path of every image file that a document uses, once each. */
    public static List<String> of(Document document) {
        return document.rig() instanceof Rig2D rig
                ? rig.pictures().stream()
                        .flatMap(picture ->
                                picture.sequence() == null ? Stream.of(picture) : picture.sequence().frames().stream())
                        .filter(picture ->
                                picture.isDrawn() && picture.plainColor().isEmpty())
                        .map(Picture::image)
                        .distinct()
                        .toList()
                : List.of();
    }

    /** Looks on the disk for each. */
    public static List<String> missing(Document document) {
        return of(document).stream().filter(image -> !new File(image).isFile()).toList();
    }

    /**
     * Given where one image is now, looks for the other missing ones: first where they would be had they moved along with
     * it, and then by name in its folder.
     *
     * @param chosen the image's new file, or a folder to look in
     * @return the new path for each old one that was found
     */
    public static Map<String, String> find(Document document, String image, Path chosen) throws IOException {
        Map<String, String> found = new LinkedHashMap<>();
        Path absolute = chosen.toAbsolutePath(),
                folder = Files.isDirectory(absolute) ? absolute : absolute.resolveSibling("");
        if (!Files.isDirectory(absolute))
            found.put(image, ImageFile.readAll(List.of(absolute)).get(0).path().toString());
        Map<String, Long> namesakes =
                of(document).stream().collect(Collectors.groupingBy(ImageLinks::nameOf, Collectors.counting()));
        Path oldFolder = Path.of(image).toAbsolutePath().resolveSibling("");
        for (String other : missing(document)) {
            Path old = Path.of(other).toAbsolutePath();
            List<Path> places = new ArrayList<>();
            if (Objects.equals(old.getRoot(), oldFolder.getRoot()))
                places.add(folder.resolve(oldFolder.relativize(old)));
            // A name that two images share does not tell which of them a file is.
            if (namesakes.getOrDefault(nameOf(other), 0L) == 1) places.add(folder.resolve(nameOf(other)));
            places.stream()
                    .map(Path::normalize)
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .ifPresent(place -> found.putIfAbsent(other, place.toString()));
        }
        if (found.isEmpty()) throw new IOException("none of the missing images is in " + folder);
        return found;
    }

    public static String nameOf(String image) {
        return new File(image).getName();
    }

    /** Gives pictures, in parts and in outfits, the new paths of their images. All else about them stays. */
    public static Document relink(Document document, Map<String, String> paths) {
        return document.changeRig(rig -> {
            for (Outfit outfit : document.flat().outfits())
                rig.removeOutfit(outfit.name()).outfit(relinked(outfit, paths));
            return rig.changeParts(part -> {
                Map<String, Picture> pictures = new LinkedHashMap<>(part.pictures());
                pictures.replaceAll((key, picture) -> relinked(picture, paths));
                return part.pictures(pictures);
            });
        });
    }

    private static Outfit relinked(Outfit outfit, Map<String, String> paths) {
        Outfit.Builder changed = Outfit.builder(outfit.name());
        outfit.pictures()
                .forEach((part, own) ->
                        own.forEach((key, picture) -> changed.picture(part, key, relinked(picture, paths))));
        outfit.joints().forEach(changed::joint);
        outfit.constraints().forEach(changed::constraint);
        return changed.build();
    }

    private static Picture relinked(Picture picture, Map<String, String> paths) {
        Sequence sequence = picture.sequence();
        if (sequence != null)
            return Picture.ofSequence(Sequence.of(
                    sequence.name(),
                    sequence.frames().stream()
                            .map(frame -> relinked(frame, paths))
                            .toList(),
                    sequence.restFrame()));
        String path = paths.get(picture.image());
        return path == null ? picture : picture.image(path);
    }
}
