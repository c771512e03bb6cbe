package dev.karakuri.rig;

import dev.karakuri.internal.Require;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The frames of a {@linkplain Picture#ofSequence picture that clips step through}. Immutable. */
public final class Sequence {
    /** The most frames that a sequence may have. */
    public static final int MAX_FRAMES = 10_000;

    private final String name;
    private final List<Picture> frames;
    private final int restFrame;

    private Sequence(String name, List<Picture> frames, int restFrame) {
        this.name = Require.name("sequence", name);
        this.frames = frames;
        this.restFrame = restFrame;
        Require.between("the number of frames", frames.size(), 1, MAX_FRAMES);
        Require.between("the frame at rest", restFrame, 0, frames.size() - 1);
        for (Picture frame : frames) {
            if (!frame.isDrawn() || frame.sequence() != null)
                throw new IllegalArgumentException(
                        "the frame \"%s\" of \"%s\" must be a picture of one image".formatted(frame, name));
        }
    }

    /**
     * Makes a sequence.
     *
     * @param name the target of the {@link Property#FRAME} tracks that step it. Sequences of one length may share a name.
     * @param frames from 1 to {@link #MAX_FRAMES} pictures of images, each with its own region and box or mesh
     * @param restFrame the frame that shows while no clip says otherwise
     */
    public static Sequence of(String name, List<Picture> frames, int restFrame) {
        return new Sequence(name, List.copyOf(frames), restFrame);
    }

    /** Returns the name by which tracks step it. */
    public String name() {
        return name;
    }

    /** Lists the frames, in order. */
    public List<Picture> frames() {
        return frames;
    }

    /** Returns the frame that shows while no clip says otherwise. */
    public int restFrame() {
        return restFrame;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sequence sequence
                && name.equals(sequence.name)
                && frames.equals(sequence.frames)
                && restFrame == sequence.restFrame;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, frames, restFrame);
    }

    @Override
    public String toString() {
        return name;
    }

    /** How a key goes on from its frame. The reverse modes count that frame from the last. */
    public enum Mode {
        /** Stays on the frame. */
        HOLD(0),
        /** Runs to the last frame, and stays there. */
        ONCE(1),
        /** Runs to the last frame, and starts again from the first. */
        LOOP(2),
        /** Runs to the last frame and back, again and again, showing each end once. */
        PING_PONG(3),
        /** Runs back to the first frame, and stays there. */
        ONCE_REVERSE(4),
        /** Runs back to the first frame, and starts again from the last. */
        LOOP_REVERSE(5),
        /** Runs back to the first frame and forth, again and again. */
        PING_PONG_REVERSE(6);

        private final int number;

        Mode(int number) {
            this.number = number;
        }

        /** Returns the number that stands for this in a track. */
        public int number() {
            return number;
        }
    }
}
