package dev.karakuri.formats.spine;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.UniqueNames;
import dev.karakuri.formats.sprites.Atlas;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A skeleton's skins. The default one's attachments become the parts' own pictures, and each skin an outfit. */
final class SkinReader {
    private static final String DEFAULT = "default";

    /** The outfit for what needs a skin that lists it, where no skin does. */
    private static final String UNLISTED = "(listed by no skin)";

    private final Function<Set<String>, Atlas> opener;
    private final SetupPose setup;
    private final Map<Place, Json> attachments = new LinkedHashMap<>();
    private final Set<String> pictureKeys = new HashSet<>();
    private final Map<Place, String> deformNames = new HashMap<>();
    private final UniqueNames uniqueNames = new UniqueNames();
    private final Map<Place, String> names = new HashMap<>();
    private final Set<Place> stepped = new HashSet<>();
    private final Map<Place, Mesh> shapes = new HashMap<>();
    private final Set<String> warned = new HashSet<>();
    private @Nullable Atlas atlas;

    /** Where an attachment is listed. */
    record Place(String skin, String slot, String key) {}

    SkinReader(SetupPose setup, Function<Set<String>, Atlas> opener) {
        this.opener = opener;
        this.setup = setup;
        for (Json skin : setup.root.get("skins").items()) {
            skin.get("attachments").members().forEach((slot, keys) -> {
                keys.checked(() -> setup.slotNames.indexOf(slot));
                keys.members().forEach((key, json) -> {
                    attachments.put(new Place(skin.get("name").string(), slot, key), json);
                    if (!isSkipped(json)) pictureKeys.add(setup.slotNames.find(slot) + "/" + key);
                });
            });
        }
    }

    private static String typeOf(Json attachment) {
        return attachment.get("type").string("region");
    }

    private static boolean isSkipped(Json attachment) {
        return switch (typeOf(attachment)) {
            case "clipping" -> attachment.get("vertexCount").count(0) < 3;
            case "boundingbox", "path" ->
                attachment.get("vertexCount").count(0) == 0
                        && attachment.get("vertices").size() == 0;
            default -> false;
        };
    }

    /** A slot's key if some skin has something to show for it, and otherwise null. */
    @Nullable
    String shown(String slot, @Nullable String key) {
        return pictureKeys.contains(setup.slotNames.find(slot) + "/" + key) ? key : null;
    }

    /** The target for deform keys of an attachment, or null for one that is skipped. From now on its mesh listens to it. */
    @Nullable
    String deformTarget(Place place, Json keys) {
        Json attachment = attachments.get(place);
        if (attachment == null) throw keys.error("the skin \"" + place.skin() + "\" has no such attachment");
        if (isSkipped(attachment)) return null;
        return deformNames.computeIfAbsent(place, this::nameOf);
    }

    /** Returns the target for keys that step through an attachment's frames, or null if it has none. */
    @Nullable
    String sequenceTarget(Place place, Json keys) {
        Json attachment = attachments.get(place);
        if (attachment == null) throw keys.error("the skin \"" + place.skin() + "\" has no such attachment");
        if (!attachment.has("sequence")) return null;
        stepped.add(place);
        return nameOf(place);
    }

    private String nameOf(Place place) {
        return names.computeIfAbsent(place, unused -> {
            String name = (place.skin().equals(DEFAULT) ? "" : place.skin() + "/") + place.slot() + "/" + place.key();
            return uniqueNames.claim(name);
        });
    }

    /** Counts the numbers of one deform key. */
    int deformWidth(Place place) {
        Mesh mesh = shapeOf(ownerOf(place));
        return mesh.vertices().length
                + 2 * mesh.influences().stream().mapToInt(List::size).sum();
    }

    /** Adds the slots and the skins to a rig, once all the clips have been read. */
    void dress(Rig2D.Builder rig, ConstraintReader constraints, boolean keysDarkColors) {
        Map<String, Outfit.Builder> outfits = new LinkedHashMap<>();
        outfits.put(DEFAULT, Outfit.builder(DEFAULT));
        Set<String> unlistedBones = new LinkedHashSet<>(),
                unlistedConstraints = new LinkedHashSet<>(constraints.needingASkin());
        setup.root.get("bones").items().stream()
                .filter(bone -> bone.get("skin").bool(false))
                .forEachOrdered(bone -> unlistedBones.add(bone.get("name").string()));
        Set<String> skinBones = Set.copyOf(unlistedBones), skinConstraints = Set.copyOf(unlistedConstraints);
        for (Json skin : setup.root.get("skins").items()) {
            Outfit.Builder outfit =
                    skin.checked(() -> outfits.computeIfAbsent(skin.get("name").string(), Outfit::builder));
            for (String bone : withAncestors(skin.get("bones"))) {
                skin.unfold(1);
                if (skinBones.contains(bone)) outfit.joint(bone);
                unlistedBones.remove(bone);
            }
            for (String name : constraints.listedBy(skin)) {
                if (skinConstraints.contains(name)) outfit.constraint(name);
                unlistedConstraints.remove(name);
            }
        }
        unlistedBones.forEach(
                bone -> outfits.computeIfAbsent(UNLISTED, Outfit::builder).joint(bone));
        unlistedConstraints.forEach(
                name -> outfits.computeIfAbsent(UNLISTED, Outfit::builder).constraint(name));

        Map<String, Map<String, Picture>> own = new HashMap<>();
        attachments.forEach((place, json) -> {
            Picture picture = json.checked(() -> pictureOf(place, json));
            if (picture == null) return;
            if (place.skin().equals(DEFAULT))
                own.computeIfAbsent(place.slot(), slot -> new LinkedHashMap<>()).put(place.key(), picture);
            else Objects.requireNonNull(outfits.get(place.skin())).picture(place.slot(), place.key(), picture);
        });
        for (Part slot : setup.slots) {
            Part part =
                    slot.pictures(own.getOrDefault(slot.name(), Map.of())).showing(shown(slot.name(), slot.showing()));
            rig.part(keysDarkColors && part.darkColor() == null ? part.darkColor(0, 0, 0) : part);
        }
        outfits.values().forEach(outfit -> rig.outfit(outfit.build()));
    }

    private Set<String> withAncestors(Json listed) {
        Set<String> bones = new LinkedHashSet<>();
        for (String each : listed.map(setup::boneOf)) {
            String bone = each;
            while (bone != null && setup.boneNames.find(bone) >= 0 && bones.add(bone))
                bone = setup.bones.get(setup.boneNames.find(bone)).parent();
        }
        return bones;
    }

    private @Nullable Picture pictureOf(Place place, Json json) {
        if (isSkipped(json)) {
            warnOnce(
                    json,
                    typeOf(json).equals("clipping")
                            ? "a clipping polygon of fewer than three vertices is ignored"
                            : "a " + typeOf(json) + " with no vertices is ignored");
            return null;
        }
        String name = json.get("name").string(place.key());
        return switch (typeOf(json)) {
            case "region" -> framed(place, json, name, region -> AttachmentGeometry.region(json, region));
            case "mesh", "linkedmesh" -> {
                Place owner = ownerOf(place);
                boolean follows =
                        json.get(json.has("timelines") ? "timelines" : "deform").bool(true);
                boolean inStep = follows
                        && !stepped.contains(place)
                        && AttachmentFrames.length(json) == AttachmentFrames.length(attachment(owner));
                yield framed(inStep ? owner : place, json, name, region -> {
                    json.unfold((long) attachment(owner).get("vertices").size()
                            + attachment(owner).get("triangles").size());
                    return AttachmentGeometry.textured(shapeOf(owner), attachment(owner), region)
                            .deformedBy(deformNames.get(follows ? owner : place));
                });
            }
            case "boundingbox" -> Picture.ofHitShape(name, shapeOf(place).deformedBy(deformNames.get(place)));
            case "point" -> {
                if (json.get("rotation").number(0) != 0)
                    warnOnce(
                            json, "a point keeps its position, but not its rotation; take the direction from its bone");
                yield Picture.ofHitShape(
                        name, Mesh.of(json.get("x").number(0), json.get("y").number(0)));
            }
            case "clipping" -> clippingOf(place, json, name);
            case "path" ->
                Picture.ofPath(name, PathConstraints.spline(json, shapeOf(place).deformedBy(deformNames.get(place))));
            default -> throw json.get("type").error("there is no attachment type \"" + typeOf(json) + "\"");
        };
    }

    private Json attachment(Place place) {
        return Objects.requireNonNull(attachments.get(place));
    }

    /** The attachment that holds a mesh's vertices, which for a linked one is its parent. */
    private Place ownerOf(Place place) {
        Json json = attachment(place);
        Json link = linkOf(json);
        if (!link.exists()) return place;
        Place parent =
                new Place(json.get("skin").string(DEFAULT), json.get("slot").string(place.slot()), link.string());
        if (!attachments.containsKey(parent) || linkOf(attachment(parent)).exists()) {
            throw link.error("the skin \"" + parent.skin() + "\" has no mesh \"" + parent.key() + "\" in the slot \""
                    + parent.slot() + "\"");
        }
        return parent;
    }

    /** Early builds of 4.3 still write the older word. */
    private static Json linkOf(Json mesh) {
        return mesh.get(mesh.has("source") ? "source" : "parent");
    }

    private Mesh shapeOf(Place place) {
        return shapes.computeIfAbsent(place, unused -> AttachmentGeometry.vertices(attachment(place), setup));
    }

    /** The regions that the attachments show at rest, by which the atlas can be told from others. */
    private Set<String> regionNames() {
        Set<String> names = new HashSet<>();
        attachments.forEach((place, json) -> {
            if (Set.of("region", "mesh", "linkedmesh").contains(typeOf(json)))
                names.add(json.checked(() -> AttachmentFrames.regionAtRest(
                        json, json.get("path").string(json.get("name").string(place.key())))));
        });
        return names;
    }

    private Picture clippingOf(Place place, Json json, String name) {
        boolean inverse = json.get("inverse").bool(false);
        if (!inverse && json.get("convex").bool(false))
            warnOnce(json, "\"convex\" is not supported: the polygon clips as it is, not as its hull");
        String end = json.get("end").stringOrNull();
        if (end != null) json.get("end").checked(() -> setup.slotNames.indexOf(end));
        return Picture.ofClipping(
                name,
                shapeOf(place).deformedBy(deformNames.get(place)),
                inverse ? Clipping.outside(end) : Clipping.inside(end));
    }

    /** Makes an attachment's one picture, or its sequence, which follows the keys of a place. */
    private Picture framed(Place keyed, Json json, String name, Function<Atlas.Trimmed, Mesh> meshOn) {
        Function<String, Picture> ofRegion = path -> {
            Atlas.Trimmed region = regionOf(json, path);
            return region.picture().mesh(meshOn.apply(region));
        };
        String path = json.get("path").string(name);
        return json.has("sequence")
                ? AttachmentFrames.picture(json, nameOf(keyed), path, ofRegion)
                : ofRegion.apply(path);
    }

    private Atlas.Trimmed regionOf(Json json, String path) {
        if (atlas == null) atlas = opener.apply(regionNames());
        Atlas.Trimmed region = atlas.region(path, json);
        float[] color = SetupPose.color(json.get("color"));
        return new Atlas.Trimmed(
                region.picture().tint(color[0], color[1], color[2], color[3]),
                region.left(),
                region.top(),
                region.width(),
                region.height(),
                region.fullWidth(),
                region.fullHeight());
    }

    private void warnOnce(Json place, String problem) {
        if (warned.add(problem)) place.warn(problem);
    }
}
