package dev.karakuri.mix.machine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.BlendSpace;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** A {@link BlendSpace} by the names of its clips, so that it serves any rig. Immutable. */
@CheckReturnValue
public final class ClipSpace {
    private final List<String> clips;
    private final List<Vector2f> points;

    private ClipSpace(List<String> clips, List<Vector2f> points) {
        this.clips = clips;
        this.points = points;
    }

    /** Starts a space with a clip on the x axis. */
    public static ClipSpace of(String clip, float x) {
        return of(clip, x, 0);
    }

    /** Starts a space with a clip at a point. */
    public static ClipSpace of(String clip, float x, float y) {
        return new ClipSpace(List.of(), List.of()).and(clip, x, y);
    }

    /** Returns a copy with one more clip, on the x axis. */
    public ClipSpace and(String clip, float x) {
        return and(clip, x, 0);
    }

    /** Returns a copy with one more clip, at a point. */
    public ClipSpace and(String clip, float x, float y) {
        Require.between("the number of clips", clips.size() + 1, 1, BlendSpace.MAX_CLIPS);
        return new ClipSpace(
                Stream.concat(clips.stream(), Stream.of(Require.name("clip", clip)))
                        .toList(),
                Stream.concat(points.stream(), Stream.of(new Vector2f(Require.finite("x", x), Require.finite("y", y))))
                        .toList());
    }

    /** Names the clips, in the order in which they were given. */
    public List<String> clips() {
        return clips;
    }

    /** Copies out a clip's point. */
    @CanIgnoreReturnValue
    public Vector2f point(int clip, Vector2f dest) {
        return dest.set(points.get(clip));
    }

    /**
     * Makes the blend space from a library's clips, such as an asset's.
     *
     * @throws IllegalArgumentException if one is missing; the message suggests the nearest names
     */
    public BlendSpace bind(ClipLibrary library) {
        BlendSpace space = BlendSpace.of(find(library, clips.get(0)), points.get(0).x, points.get(0).y);
        for (int i = 1; i < clips.size(); i++)
            space = space.and(find(library, clips.get(i)), points.get(i).x, points.get(i).y);
        return space;
    }

    private static Clip find(ClipLibrary library, String name) {
        Clip clip = library.findClip(name);
        if (clip == null)
            throw new IllegalArgumentException("a blend space has the clip \"" + name + "\", which is missing"
                    + Names.suggest(name, library.clipNames()));
        return clip;
    }
}
