package dev.karakuri.formats.charamaker;

import dev.karakuri.formats.internal.Source;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a Charamaker rig: each joint becomes a pinned joint with one part of the same name. */
final class RigReader {
    private static final int COLOR_KEY = 0x00FEFE;
    private static final Map<String, Integer> BUILT_IN_COLORS = Map.ofEntries(
            Map.entry("red", 0xFF0000),
            Map.entry("blue", 0x0000FF),
            Map.entry("green", 0x008000),
            Map.entry("white", 0xFFFFFF),
            Map.entry("gray", 0x808080),
            Map.entry("black", 0x000000),
            Map.entry("yellow", 0xFFFF00),
            Map.entry("cyan", 0x00FFFF),
            Map.entry("purple", 0x800080),
            Map.entry("aqua", 0x00FFFF),
            Map.entry("brown", 0xA52A2A),
            Map.entry("crimson", 0xDC143C),
            Map.entry("pink", 0xFFC0CB),
            Map.entry("orange", 0xFFA500),
            Map.entry("indigo", 0x4B0082));

    private final Source source;
    private final Rig2D.Builder rig = Rig2D.builder();
    private final Set<String> names = new HashSet<>();
    private final Deque<Pending> pending = new ArrayDeque<>();

    /** A joint that is still to be read. The file holds every angle as a world angle, in radians. */
    private record Pending(Entry entry, @Nullable String parent, float parentRadians) {}

    RigReader(Source source) {
        this.source = source;
    }

    Rig2D read(Entry file) {
        Box hitbox = box(file);
        float radians = file.get("rad").number(0);
        double cos = Trig.cos(degrees(radians)), sin = Trig.sin(degrees(radians));
        rig.hitbox(hitbox)
                .hitboxAngle((float) Trig.wrap(degrees(radians)))
                .start(
                        file.get("x").number(0) + hitbox.pivotX() * cos - hitbox.pivotY() * sin,
                        file.get("y").number(0) + hitbox.pivotX() * sin + hitbox.pivotY() * cos);
        // At equal depths children are in front of their parent, and earlier siblings in front of later ones. So parts
        // are
        // added as a stack visits them, while joints keep the file's order.
        pending.push(new Pending(file.get("core"), null, radians));
        Deque<Joint2D> joints = new ArrayDeque<>();
        while (!pending.isEmpty()) joints.push(joint(pending.pop()));
        joints.forEach(rig::joint);
        return file.checked(rig::build);
    }

    private Joint2D joint(Pending next) {
        Entry entry = next.entry();
        String name = entry.get("name").string("core");
        if (!names.add(name)) throw entry.get("name").error("two joints are named \"" + name + "\"; rename one");
        Entry picture = entry.get("picture");
        float radians = picture.get("rad").number(0);
        rig.part(part(name, picture));
        for (Entry child : entry.get("sts").entries()) pending.push(new Pending(child, name, radians));
        Joint2D joint = Joint2D.named(name)
                .under(next.parent())
                .pinned(true)
                .at(entry.get("dx").number(0), entry.get("dy").number(0))
                .angle((float) Trig.wrap(degrees(radians) - degrees(next.parentRadians())));
        entry.warnOfUnread();
        return joint;
    }

    private Part part(String joint, Entry entry) {
        Map<String, Picture> pictures = new LinkedHashMap<>();
        Set<String> keys = new HashSet<>();
        for (Entry texture : entry.get("textures").entries()) {
            String path = texture.string("");
            if (!keys.add(texture.key())) texture.warn("[" + texture.key() + "] is repeated; the first counts");
            else if (!path.equals("nothing")) pictures.put(texture.key(), picture(path));
        }
        Part part = Part.on(joint)
                .box(box(entry))
                .pictures(pictures)
                .showing(entry.get("texname").string("def"))
                .depth(entry.get("z").number(0))
                .flipped(entry.get("mir").flag(false))
                .opacity(Math.max(0, Math.min(1, entry.get("opa").number(1))));
        entry.warnOfUnread("x", "y");
        return part;
    }

    private Picture picture(String path) {
        Integer color =
                path.endsWith("bit") ? BUILT_IN_COLORS.get(path.substring(0, path.length() - "bit".length())) : null;
        if (color != null) return Picture.ofColor(color).name(path);
        String extension = path.matches("(?is).*\\.(bmp|png|jpg)") ? "" : ".bmp";
        return Picture.of(source.image("../tex/" + path + extension)).name(path).colorKey(COLOR_KEY);
    }

    private static Box box(Entry entry) {
        return new Box(
                entry.get("w").number(0),
                entry.get("h").number(0),
                entry.get("tx").number(0),
                entry.get("ty").number(0));
    }

    private static double degrees(float radians) {
        return radians / Trig.RADIANS_PER_DEGREE;
    }
}
