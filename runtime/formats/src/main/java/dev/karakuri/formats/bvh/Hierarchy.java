package dev.karakuri.formats.bvh;

import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.rig.Rig;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads the joints of a BVH file, up to the word MOTION. It keeps its own stack, so no depth overflows the thread's. */
final class Hierarchy {
    private static final int MOST_CHANNELS = 6;

    private final Source source;
    private final Words words;
    private final List<BvhJoint> joints = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    /** The joints whose braces are open, innermost first. */
    private final Deque<Open> open = new ArrayDeque<>();

    private record Open(BvhJoint joint, String place) {}

    private Hierarchy(Source source, Words words) {
        this.source = source;
        this.words = words;
    }

    /** Lists the joints in the file's order. */
    static List<BvhJoint> read(Source source, Words words) {
        return new Hierarchy(source, words).read();
    }

    private List<BvhJoint> read() {
        words.expect("HIERARCHY", "ROOT");
        while (!words.is("MOTION")) {
            if (words.is("}")) throw words.error("this \"}\" closes nothing");
            if (words.is("HIERARCHY")) words.expect("ROOT");
            if (!words.is("ROOT")) throw words.expected("ROOT or MOTION");
            openJoint(null);
            while (!open.isEmpty()) readWithin(open.getFirst());
            words.advance();
        }
        return joints;
    }

    private void readWithin(Open parent) {
        String name = parent.joint().name();
        words.advance();
        if (words.is("}")) open.pop();
        else if (words.is("JOINT")) openJoint(name);
        else if (words.is("CHANNELS") && parent.joint().channels().isEmpty() && name.equals(lastName()))
            readChannels(parent.joint().channels());
        else if (words.is("End")) {
            words.expect("Site", "{");
            add(name + "_end", name);
            words.expect("}");
        } else throw words.expected("JOINT, End Site or the \"}\" that closes \"" + name + "\" of " + parent.place());
    }

    private String lastName() {
        return joints.get(joints.size() - 1).name();
    }

    private void openJoint(@Nullable String parent) {
        String place = words.place(), name = words.restOfLine();
        if (name.endsWith("{")) name = name.substring(0, name.length() - 1).strip();
        else words.expect("{");
        if (name.indexOf(Text.REPLACEMENT) >= 0)
            source.warn(place, "the name is not UTF-8, and is read as \"" + name + "\"; save the file as UTF-8");
        open.push(new Open(add(name.isEmpty() ? "joint" + joints.size() : name, parent), place));
    }

    private BvhJoint add(String name, @Nullable String parent) {
        if (joints.size() == Rig.MAX_JOINTS)
            throw words.error("there are more joints than the limit of " + Rig.MAX_JOINTS);
        StringBuilder unique = new StringBuilder(name);
        while (!names.add(unique.toString())) unique.append('#').append(joints.size());
        words.expect("OFFSET");
        Vector3f offset =
                new Vector3f((float) words.nextNumber(), (float) words.nextNumber(), (float) words.nextNumber());
        BvhJoint joint = new BvhJoint(unique.toString(), parent, offset, new ArrayList<>());
        joints.add(joint);
        return joint;
    }

    private void readChannels(List<Channel> channels) {
        int count = words.nextCount();
        if (count > MOST_CHANNELS)
            throw words.expected("0 to " + MOST_CHANNELS + " channels, of position and rotation");
        for (int i = 0; i < count; i++) {
            Channel channel = Channel.read(words);
            if (!channel.turns && channels.stream().anyMatch(other -> !other.turns && other.axis == channel.axis))
                throw words.error("the joint has the channel " + words.word() + " twice");
            channels.add(channel);
        }
    }
}
