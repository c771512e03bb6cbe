package dev.karakuri.formats.bvh;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.rig.Rig3D;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a BVH motion capture as a rig with one clip. The text streams past, and is never held whole. */
public final class BvhReader {
    private static final String CLIP = "take";
    private static final Pattern START = Pattern.compile("(?i)\\s*+HIERARCHY\\s++ROOT\\b");

    /** Frames times channels. */
    private static final long MOST_NUMBERS = 1 << 26;

    private final Source source;
    private final Words words;

    private BvhReader(Source source, Words words) {
        this.source = source;
        this.words = words;
    }

    /** Tells whether a text starts as a capture does. */
    public static boolean matches(String text) {
        return START.matcher(text).lookingAt();
    }

    public static Contents read(Source source) {
        try {
            return source.checked(new BvhReader(source, new Words(source, Text.reader(source)))::read);
        } catch (IOException problem) {
            throw source.unreadable(problem);
        }
    }

    private Contents read() {
        Deque<BvhJoint> joints = new ArrayDeque<>(Hierarchy.read(source, words));
        Rig3D.Builder builder = Rig3D.builder();
        joints.forEach(joint -> builder.joint(joint.atRest()));
        Rig3D rig = builder.build();

        words.expect("Frames", ":");
        int stated = words.nextCount();
        words.expect("Frame", "Time", ":");
        double frameTime = words.nextNumber();
        if (stated > 1 && frameTime <= 0) throw words.expected("a frame time above 0");
        int frames = readRows(
                joints.stream().flatMap(joint -> joint.channels().stream()).toArray(Channel[]::new), stated);

        Animation.Builder take = Animation.builder(CLIP);
        if (frames > 1) take.lastingAtLeast((frames - 1) * frameTime);
        // Each joint's numbers are let go as its tracks are made, so that a long capture is not held twice.
        while (frames > 0 && !joints.isEmpty()) joints.pop().addTracks(take, frames, Math.max(0, frameTime));
        return new Contents(rig, List.of(take.build()), List.of(), Contents.Node.plain(rig));
    }

    /** Fills the channels from at most so many rows, and counts those that were whole. */
    private int readRows(Channel[] channels, int stated) {
        // With no channels the rows are empty, and cannot be counted.
        if (channels.length == 0 && !words.hasMore()) return Math.min(stated, Track.MAX_KEYS);
        float[] row = new float[channels.length];
        int frames = 0;
        for (; frames < stated && words.hasMore() && readRow(row); frames++) {
            if (frames == Track.MAX_KEYS)
                throw words.error("there are more frames than the limit of " + Track.MAX_KEYS);
            if ((frames + 1L) * row.length > MOST_NUMBERS)
                throw words.error("the rows hold more numbers than the limit of " + MOST_NUMBERS);
            for (int i = 0; i < row.length; i++) channels[i].add(frames, row[i], stated);
        }
        if (frames < stated)
            source.warn(words.place(), "the file states " + stated + " frames, but ends after " + frames);
        else if (words.advance())
            source.warn(words.place(), "the file states " + stated + " frames, so the rows from here on are skipped");
        return frames;
    }

    /** Reads a row, and tells whether it is whole. Only the last may be unfinished. */
    private boolean readRow(float[] row) {
        int count = 0;
        for (; words.hasMoreOnLine(); count++) {
            words.advance();
            if (words.isCutOff() && !words.isNumber() && words.word().matches("[-+.\\deE]++")) break;
            float number = (float) words.number();
            if (count == row.length) throw words.error("the row has more numbers than the " + row.length + " channels");
            row[count] = number;
        }
        if (count == row.length) return true;
        if (words.hasMore())
            throw words.error("the row has " + count + " numbers, but there are " + row.length + " channels");
        source.warn(words.place(), "the last row is unfinished, and is dropped");
        return false;
    }
}
