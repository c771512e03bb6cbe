package dev.karakuri.walk;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * Measures a cycle from the way that its feet move, whether it travels or stays in place.
 *
 * <p>Making one plays the clip through in 240 steps and allocates, so do it when loading. Immutable.
 */
public final class Strides {
    private static final int SAMPLES = 240;

    /** A foot is down within this share of its lowest place, out of all its rise and fall. */
    private static final float DOWN = 0.2f;

    /** Feet that swing less than this share of the rig's size stand still. */
    private static final float STILL = 0.03f;

    private final Clip clip;
    private final List<String> feet;

    /** Each foot's place at each sample, less its even progress through the cycle. The ground is x and z, and y is up. */
    private final Vector3f[][] places;

    /** The velocity of the feet that are down, which is against the way that the character goes. */
    private final Vector3f slide = new Vector3f();

    private Strides(Clip clip, List<String> feet) {
        this.clip = clip;
        this.feet = feet;
        if (feet.isEmpty()) throw new IllegalArgumentException("name at least one foot");
        places = new Vector3f[feet.size()][SAMPLES + 1];
        AnimatedCharacter character =
                clip.rig() instanceof Rig2D flat ? Character2D.of(flat) : Character3D.of((Rig3D) clip.rig());
        character.mixer().play(Playback.of(clip));
        int[] joints = feet.stream().mapToInt(clip.rig()::joint).toArray();
        for (int sample = 0; sample <= SAMPLES; sample++) {
            character.update(sample == 0 ? 0 : clip.duration() / SAMPLES);
            for (int foot = 0; foot < joints.length; foot++) places[foot][sample] = place(character, joints[foot]);
        }
        for (Vector3f[] foot : places) {
            Vector3f progress = new Vector3f(foot[SAMPLES]).sub(foot[0]);
            for (int sample = 0; sample <= SAMPLES; sample++)
                foot[sample].sub(new Vector3f(progress).mul((float) sample / SAMPLES));
        }
        findSlide();
        Vector3f first = place(character, 0);
        double size = IntStream.range(0, clip.rig().jointCount())
                .mapToDouble(joint -> place(character, joint).distance(first))
                .max()
                .orElse(0);
        if (slide.length() > 0 && Stream.of(places).map(this::forward).anyMatch(along -> range(along) < STILL * size))
            slide.zero();
    }

    /**
     * Measures a clip by some of its rig's joints.
     *
     * @throws IllegalArgumentException if the rig lacks one; the message suggests the nearest names
     */
    public static Strides of(Clip clip, String... feet) {
        return new Strides(clip, List.of(feet));
    }

    private static Vector3f place(AnimatedCharacter character, int joint) {
        if (character instanceof Character3D solid) return solid.worldPosition(joint, new Vector3f());
        Vector2f at = ((Character2D) character).toWorld(joint, 0, 0, new Vector2f());
        return new Vector3f(at.x, character.rig().yUp() ? at.y : -at.y, 0);
    }

    private static double range(double[] numbers) {
        DoubleSummaryStatistics all = Arrays.stream(numbers).summaryStatistics();
        return all.getMax() - all.getMin();
    }

    /**
     * Takes medians along each axis, since a foot is already slowing when it comes low. Most of the time gives the direction, and
     * most of the distance in that direction gives the speed: a sprinter's foot hovers for longer than it is down.
     */
    private void findSlide() {
        List<Vector3f> steps = new ArrayList<>();
        for (Vector3f[] foot : places) {
            double[] heights = Stream.of(foot).mapToDouble(place -> place.y).toArray();
            double highest = Arrays.stream(heights).min().orElseThrow() + DOWN * range(heights);
            for (int sample = 0; sample < SAMPLES; sample++) {
                if (heights[sample] <= highest) steps.add(new Vector3f(foot[sample + 1]).sub(foot[sample]));
            }
        }
        if (clip.duration() == 0) return;
        Vector3f back = median(steps, step -> 1);
        slide.set(median(steps, step -> Math.max(0, step.dot(back)))).mul((float) (SAMPLES / clip.duration()));
    }

    private static Vector3f median(List<Vector3f> steps, ToDoubleFunction<Vector3f> weight) {
        return new Vector3f(median(steps, 0, weight), 0, median(steps, 2, weight));
    }

    private static float median(List<Vector3f> steps, int axis, ToDoubleFunction<Vector3f> weight) {
        double left = steps.stream().mapToDouble(weight).sum() / 2;
        for (Vector3f step : steps.stream()
                .sorted(Comparator.comparingDouble(each -> each.get(axis)))
                .toList()) {
            left -= weight.applyAsDouble(step);
            if (left < 0) return step.get(axis);
        }
        return 0;
    }

    private double[] forward(Vector3f[] foot) {
        return Stream.of(foot)
                .limit(SAMPLES)
                .mapToDouble(place -> -place.dot(slide) / slide.length())
                .toArray();
    }

    /** Returns how fast the ground goes by under the feet that are down, in the rig's units a second; 0 if they stand still. */
    public double travelSpeed() {
        return slide.length();
    }

    /**
     * Returns the clip's animation with that travel speed, and with a sync marker wherever a foot has swung farthest forward, named
     * after the foot. It keeps any speed or markers that it has, and feet that stand still give none.
     */
    @CheckReturnValue
    public Animation animation() {
        Animation own = clip.animation();
        Animation.Builder marked = own.toBuilder().travelSpeed(own.travelSpeed().orElse(travelSpeed()));
        // Where feet land together, the first speaks for them.
        Map<Integer, String> landings = new TreeMap<>();
        for (int foot = 0;
                foot < places.length && travelSpeed() > 0 && own.markers().isEmpty();
                foot++) {
            for (int sample : peaks(forward(places[foot]))) landings.putIfAbsent(sample, feet.get(foot));
        }
        landings.forEach((sample, foot) -> marked.marker(clip.duration() * sample / SAMPLES, foot));
        return marked.build();
    }

    /** The highest sample of each swing that goes from the lowest third into the highest. */
    private static List<Integer> peaks(double[] along) {
        int
                start =
                        IntStream.range(0, SAMPLES)
                                .boxed()
                                .min(Comparator.comparingDouble(sample -> along[sample]))
                                .orElseThrow(),
                peak = start;
        double third = range(along) / 3;
        List<Integer> peaks = new ArrayList<>();
        for (int i = 1; i <= SAMPLES; i++) {
            int sample = (start + i) % SAMPLES;
            if (along[sample] > along[peak]) peak = sample;
            if (along[sample] >= along[start] + third || along[peak] < along[start] + 2 * third) continue;
            peaks.add(peak);
            peak = sample;
        }
        return peaks;
    }
}
