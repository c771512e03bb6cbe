package dev.karakuri.formats.bvh;

import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.formats.internal.UniqueNames;
import dev.karakuri.rig.Rig;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3f;

/** Reads the joints of a BVH file, up to the word MOTION. It keeps its own stack, so no depth overflows the thread's. */
final class Hierarchy {
    private static final int MOST_CHANNELS = 6;

    private final Source source;
    private final Words words;
    private final List<Declared> joints = new ArrayList<>();

    /** The joints whose braces are open, innermost first. */
    private final Deque<Open> open = new ArrayDeque<>();

    private record Open(int joint, String place) {}

    /** A joint with the name that the file gives it, which may be empty or another's too. */
    private record Declared(String name, boolean isEndSite, int parent, Vector3f offset, List<Channel> channels) {}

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
            openJoint(Rig.NONE);
            while (!open.isEmpty()) readWithin(open.getFirst());
            words.advance();
        }
        return named();
    }

    /** Names wait until all are read, so that one which is made up takes none that comes later. */
    private List<BvhJoint> named() {
        UniqueNames names = new UniqueNames(joints.stream().map(Declared::name).toList());
        List<BvhJoint> named = new ArrayList<>();
        for (Declared joint : joints) {
            String parent = joint.parent() == Rig.NONE
                    ? null
                    : named.get(joint.parent()).name();
            String name = names.next(joint.name(), joint.isEndSite() ? parent + "_end" : "joint" + named.size());
            named.add(new BvhJoint(name, parent, joint.offset(), joint.channels()));
        }
        return named;
    }

    private void readWithin(Open parent) {
        Declared joint = joints.get(parent.joint());
        words.advance();
        if (words.is("}")) open.pop();
        else if (words.is("JOINT")) openJoint(parent.joint());
        else if (words.is("CHANNELS") && joint.channels().isEmpty() && parent.joint() == joints.size() - 1)
            readChannels(joint.channels());
        else if (words.is("End")) {
            words.expect("Site", "{");
            add("", true, parent.joint());
            words.expect("}");
        } else
            throw words.expected(
                    "JOINT, End Site or the \"}\" that closes \"" + joint.name() + "\" of " + parent.place());
    }

    private void openJoint(int parent) {
        String place = words.place(), name = words.restOfLine();
        if (name.endsWith("{")) name = name.substring(0, name.length() - 1).strip();
        else words.expect("{");
        if (name.indexOf(Text.REPLACEMENT) >= 0)
            source.warn(place, "the name is not UTF-8, and is read as \"" + name + "\"; save the file as UTF-8");
        open.push(new Open(add(name, false, parent), place));
    }

    private int add(String name, boolean isEndSite, int parent) {
        if (joints.size() == Rig.MAX_JOINTS)
            throw words.error("there are more joints than the limit of " + Rig.MAX_JOINTS);
        words.expect("OFFSET");
        Vector3f offset =
                new Vector3f((float) words.nextNumber(), (float) words.nextNumber(), (float) words.nextNumber());
        joints.add(new Declared(name, isEndSite, parent, offset, new ArrayList<>()));
        return joints.size() - 1;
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
