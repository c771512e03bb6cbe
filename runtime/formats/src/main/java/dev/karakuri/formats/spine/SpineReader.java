package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The top level of a skeleton: its version, bones and slots. */
public final class SpineReader {
    private static final Pattern BINARY_VERSION = Pattern.compile("[\\x04-\\x20][34]\\.\\d\\.\\d");

    private SpineReader() {}

    public static boolean matches(Json root) {
        return root.has("skeleton") || root.has("bones");
    }

    /** A binary skeleton starts with a hash and the editor's version. */
    public static void refuseBinary(Source source) {
        byte[] bytes = source.bytes();
        String start = new String(bytes, 0, Math.min(bytes.length, 48), StandardCharsets.ISO_8859_1);
        if (Text.looksBinary(bytes)
                && (source.fileName().matches("(?i).*\\.skel(\\.bytes)?")
                        || BINARY_VERSION.matcher(start).find())) {
            throw source.error("this is a binary Spine skeleton, which Karakuri does not read; " + SpineVersion.ADVICE);
        }
    }

    public static Contents read(Source source, Json root, @Nullable String atlas) {
        SetupPose setup = new SetupPose(root);
        setup.warnOfUnsupported();
        SkinReader skins = new SkinReader(setup, regions -> AtlasFinder.beside(source, atlas, regions));
        ConstraintReader constraints = new ConstraintReader(setup);
        Map<String, Json> clips = root.get("animations").members();
        List<Animation> animations = clips.entrySet().stream()
                .map(clip -> clip.getValue()
                        .checked(() ->
                                new TimelineReader(setup, skins, constraints).read(clip.getKey(), clip.getValue())))
                .toList();

        Set<Property> keyed = animations.stream()
                .flatMap(each -> each.tracks().stream())
                .map(Track::property)
                .collect(Collectors.toSet());
        Rig2D.Builder rig = Rig2D.builder()
                .yUp(true)
                .shearing(!Collections.disjoint(keyed, Set.of(Property.SHEAR_X, Property.SHEAR_Y, Property.INHERIT)));
        setup.bones.forEach(rig::joint);
        constraints.addTo(rig, animations);
        skins.dress(rig, constraints, keyed.contains(Property.DARK_COLOR));
        return new Contents(source.checked(rig::build), animations, List.of(), List.of());
    }
}
