package dev.karakuri.studio.document;

import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Changes to a document's joints and parts. One that cannot be made throws an exception that tells a user why. */
public final class RigEdits {
    private RigEdits() {}

    /** A name like the wanted one that is not among some others. */
    public static String freeName(String wanted, Collection<String> taken) {
        Set<String> names = new HashSet<>(taken);
        String name = wanted;
        for (int number = 2; names.contains(name); number++) name = wanted + number;
        return name;
    }

    /** A name that neither a joint nor a part has. */
    public static String freeName(String wanted, Rig2D rig) {
        return freeName(
                wanted,
                Stream.concat(rig.jointNames().stream(), rig.parts().stream().map(Part::name))
                        .toList());
    }

    public static Document addJoint(Document document, String name, @Nullable String parent) {
        return document.changeRig(rig -> rig.joint(Joint2D.named(name).under(parent)));
    }

    /** Adds a joint at a point of the world, with a part in front of all others that has an image centred on it. */
    public static Document addImage(
            Document document, String name, @Nullable String parent, ImageFile image, Vector2fc at) {
        Document added = addJoint(document, name, parent);
        Rig2D rig = addPart(added, name, name, image).flat();
        return added.withRig(Posing.moved(rig, name, at));
    }

    public static Document addPart(Document document, String joint, String name, ImageFile image) {
        float depth = (float) document.flat().parts().stream()
                        .mapToDouble(Part::depth)
                        .max()
                        .orElse(-1)
                + 1;
        Box box = image.box();
        return document.changeRig(rig ->
                rig.part(Part.on(joint).name(name).box(box).depth(depth).picture(image.name(), image.picture())));
    }

    /** Gives a part another picture to switch to. One of another size keeps its own, about the same middle. */
    public static Document addPicture(Document document, String name, ImageFile image) {
        return changePart(document, name, part -> {
            Box own = image.box(), box = part.box();
            boolean fits = own.width() == box.width() && own.height() == box.height();
            Box centred = new Box(
                    own.width(),
                    own.height(),
                    box.pivotX() + (own.width() - box.width()) / 2,
                    box.pivotY() + (own.height() - box.height()) / 2);
            return part.picture(
                    freeName(image.name(), part.pictures().keySet()),
                    image.picture().box(fits ? null : centred));
        });
    }

    /** Gives one of a part's pictures another key, or with null removes it. */
    public static Document rekeyPicture(Document document, String name, String key, @Nullable String newKey) {
        if (key.equals(newKey)) return document;
        Optional<String> user = newKey == null ? Optional.empty() : userOf(document, name, key);
        if (user.isPresent())
            throw new IllegalArgumentException(
                    "\"" + user.get() + "\" uses the key \"" + key + "\", and would lose its picture");
        return changePart(document, name, part -> {
            if (part.pictures().containsKey(newKey))
                throw new IllegalArgumentException("the part already has a picture \"" + newKey + "\"");
            Map<String, Picture> pictures = new LinkedHashMap<>();
            part.pictures().forEach((each, picture) -> {
                if (!each.equals(key) || newKey != null) pictures.put(each.equals(key) ? newKey : each, picture);
            });
            return part.pictures(pictures).showing(key.equals(part.showing()) ? newKey : part.showing());
        });
    }

    /** A clip, a motion or an outfit that names a part's key. */
    private static Optional<String> userOf(Document document, String part, String key) {
        Predicate<Track> shows = track -> track.property() == Property.PICTURE
                && track.target().equals(part)
                && IntStream.range(0, track.keyCount()).anyMatch(i -> key.equals(track.picture(i)));
        return Stream.of(
                        document.animations().stream()
                                .filter(each -> each.tracks().stream().anyMatch(shows))
                                .map(Animation::name),
                        document.motions().stream()
                                .filter(each -> each.moves().stream()
                                        .anyMatch(move -> move.kind().equals(Moves.SHOW)
                                                && part.equals(move.joint())
                                                && move.text("picture", "").equals(key)))
                                .map(Motion::name),
                        document.flat().outfits().stream()
                                .filter(each -> each.pictures()
                                        .getOrDefault(part, Map.of())
                                        .containsKey(key))
                                .map(Outfit::name))
                .flatMap(names -> names)
                .findFirst();
    }

    public static Document changeJoint(Document document, String name, UnaryOperator<Joint2D> change) {
        return document.changeRig(rig -> rig.changeJoint(name, change));
    }

    public static Document changePart(Document document, String name, UnaryOperator<Part> change) {
        return document.changeRig(rig -> rig.changeParts(part -> part.name().equals(name) ? change.apply(part) : part));
    }

    /** Renames a joint and the part that is named after it, in every animation, motion and script too. */
    public static Document renameJoint(Document document, String from, String to) {
        boolean namesake = document.flat().parts().stream()
                .anyMatch(part -> part.name().equals(from) && part.joint().equals(from));
        Set<Property.Owner> owners =
                namesake ? Set.of(Property.Owner.JOINT, Property.Owner.PART) : Set.of(Property.Owner.JOINT);
        return MotionEdits.renameJoint(
                retarget(document.changeRig(rig -> rig.rename(from, to)), owners, from, to), from, to);
    }

    public static Document renamePart(Document document, String from, String to) {
        Document renamed =
                retarget(document.changeRig(rig -> rig.renamePart(from, to)), Set.of(Property.Owner.PART), from, to);
        return document.rig().findJoint(from) == Rig.NONE ? MotionEdits.renameJoint(renamed, from, to) : renamed;
    }

    private static Document retarget(Document document, Set<Property.Owner> owners, String from, String to) {
        return document.withAnimations(document.animations().stream()
                .map(animation -> remade(
                        animation,
                        animation.name(),
                        track -> track.target().equals(from)
                                        && owners.contains(track.property().owner())
                                ? track.target(to)
                                : track))
                .toList());
    }

    static Animation remade(Animation animation, String name, UnaryOperator<Track> change) {
        return withTracks(animation, name, animation.tracks().stream().map(change));
    }

    /** Copies an animation but for some of its tracks. */
    static Animation without(Animation animation, Predicate<Track> unwanted) {
        return withTracks(
                animation, animation.name(), animation.tracks().stream().filter(unwanted.negate()));
    }

    private static Animation withTracks(Animation animation, String name, Stream<Track> tracks) {
        Animation.Builder changed = Animation.builder(name).lastingAtLeast(animation.duration());
        tracks.forEachOrdered(changed::track);
        animation.windows().forEach(window -> changed.window(window.from(), window.to(), window.event()));
        animation.markers().forEach(marker -> changed.marker(marker.time(), marker.name()));
        animation.travelSpeed().ifPresent(changed::travelSpeed);
        animation.madeFor().ifPresent(changed::madeFor);
        for (int i = 0; i < animation.eventCount(); i++) changed.event(animation.eventTime(i), animation.event(i));
        return changed.build();
    }

    /** Hangs a joint from another, or with null from none, and leaves it where it is in the world. */
    public static Document reparent(Document document, String name, @Nullable String parent) {
        Rig2D before = document.flat();
        if (parent != null
                && Arrays.stream(before.subtree(before.joint(name))).anyMatch(joint -> joint == before.joint(parent))) {
            throw new IllegalArgumentException("\"" + name + "\" cannot hang from itself or from a joint below it");
        }
        Rig2D after = Posing.moved(
                changeJoint(document, name, joint -> joint.under(parent)).flat(),
                name,
                Posing.positionOf(before, name));
        return document.withRig(
                Posing.turned(after, name, Posing.directionOf(before, name) - Posing.directionOf(after, name)));
    }

    public static Document remove(Document document, String name) {
        Rig2D rig = document.flat();
        if (rig.subtree(rig.joint(name)).length == rig.jointCount())
            throw new IllegalArgumentException("a character needs at least one joint");
        return document.changeRig(builder -> builder.remove(name));
    }

    /** Multiplies every length; or where clips, constraints, outfits or meshes would not follow that, the scale of the roots. */
    public static Document scale(Document document, float factor) {
        if (!(factor > 0)) throw new IllegalArgumentException("the factor must be above 0");
        Rig2D rig = document.flat();
        Character2D character = Character2D.of(rig);
        if (document.animations().isEmpty()
                && rig.constraints().isEmpty()
                && rig.outfits().isEmpty()
                && rig.pictures().stream().allMatch(picture -> picture.mesh() == null)) {
            character.base().resize(factor);
        } else {
            Pose2D pose = character.base();
            for (int root = 0; root < rig.jointCount() && rig.parent(root) == Rig.NONE; root++) {
                pose.setScale(root, pose.scaleX(root) * factor, pose.scaleY(root) * factor);
                pose.setPosition(root, pose.x(root) * factor, pose.y(root) * factor);
            }
        }
        character.evaluate();
        return document.withRig(Posing.captured(character));
    }
}
