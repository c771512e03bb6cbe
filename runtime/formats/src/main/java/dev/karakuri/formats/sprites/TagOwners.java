package dev.karakuri.formats.sprites;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells whose each tag is, where several sprites share a sheet. Tags are listed sprite by sprite, in the order of their starts, and
 * each fits its sprite. The earliest and the latest sprite that this allows are found; where they differ, the export is ambiguous.
 */
final class TagOwners {
    private TagOwners() {}

    /** Tells whether a tag starts before the one listed above it, and so must be another sprite's. */
    static boolean restarts(List<Tag> tags, int tag) {
        return tag > 0 && tags.get(tag).from() < tags.get(tag - 1).from();
    }

    /** Returns the sprite of each tag, given the sprites' lengths; or null if the tags cannot be shared out. */
    static int @Nullable [] of(List<Tag> tags, int[] lengths) {
        int[] latest = new int[tags.size()], owners = new int[tags.size()];
        int sprite = lengths.length - 1;
        for (int tag = tags.size() - 1; tag >= 0; tag--) {
            while (sprite >= 0 && tags.get(tag).to() >= lengths[sprite]) sprite--;
            if (sprite < 0) return null;
            latest[tag] = sprite;
            if (restarts(tags, tag)) sprite--;
        }
        int earliest = 0, likely = 0;
        for (int index = 0; index < owners.length; index++) {
            Tag tag = tags.get(index);
            boolean restarts = restarts(tags, index);
            // One sprite seldom has two tags that start together, unless the second lies inside the first.
            boolean seemsNew = index > 0
                    && tag.from() == tags.get(index - 1).from()
                    && tag.to() >= tags.get(index - 1).to();
            if (restarts) earliest++;
            if (restarts || (seemsNew && likely < latest[index])) likely++;
            while (tag.to() >= lengths[earliest]) earliest++;
            while (tag.to() >= lengths[likely]) likely++;
            owners[index] = likely;
            if (earliest != latest[index]) {
                tag.json()
                        .warn(
                                ("the sheet holds several sprites or split layers, and does not say whose the tag \"%s\" is; it is given to number"
                                                + " %s of %s. Export with --split-tags, and with the usual --filename-format")
                                        .formatted(tag.name(), likely + 1, lengths.length));
            }
        }
        return owners;
    }
}
