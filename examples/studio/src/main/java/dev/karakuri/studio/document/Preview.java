package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.event.EventListener;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Playback;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.studio.render.Take;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Plays a document. A motion is not a function of time, so to scrub, or to follow an edit, it starts a new character and
 * plays that up to the moment again.
 */
public final class Preview {
    public static final int LAYERS = 3;

    /** How long the last pose of a motion that does not loop shows before it starts again. */
    private static final double REST_SECONDS = 0.4;

    private final List<Cue> cues = new ArrayList<>();
    private final LayerClips layers = new LayerClips();
    private final Wardrobe wardrobe;
    private final EventListener listener;
    private final MachinePlayer machines;
    private Document document;
    private AnimatedCharacter character;
    private int started;
    private double time;
    private double speed = 1;
    private boolean playing;
    private boolean looping = true;
    private boolean mirrored;

    /** Whether the stage shows a pose that is being tried out, while all that plays waits at its moment. */
    private boolean held;

    /** A motion, and when it starts. */
    private record Cue(String motion, double start) {}

    public Preview(Document document, EventListener listener) {
        this.document = document;
        this.listener = listener;
        wardrobe = new Wardrobe(document.rig());
        character = start();
        machines = new MachinePlayer(character);
        seek(0);
    }

    public AnimatedCharacter character() {
        return character;
    }

    /** Follows an edit. */
    public void show(Document edited) {
        if (edited.equals(document)) return;
        layers.edited();
        held &= edited.posed() != null && edited.motions().equals(document.motions());
        document = edited;
        cues.removeIf(cue -> edited.motion(cue.motion()).isEmpty());
        replay(time);
    }

    /** A new character that plays nothing. */
    public AnimatedCharacter start() {
        Rig rig = cues.isEmpty() || held ? document.shown() : document.rig();
        AnimatedCharacter fresh = rig instanceof Rig2D flat ? Character2D.of(flat) : Character3D.of((Rig3D) rig);
        fresh.placement().setMirrored(mirrored);
        wardrobe.dress(fresh);
        return fresh;
    }

    public void seek(double seconds) {
        held = false;
        if (machines.isOn() && seconds > 0) step(seconds);
        else replay(seconds);
    }

    private void replay(double seconds) {
        character = start();
        for (int layer = 0; layer < LAYERS; layer++) {
            if (layer > 0) character.mixer().addLayer();
            setWeight(layer, layers.weight(layer));
            if (!held) startClip(layer, 0);
        }
        machines.carryOn(document, character);
        cues.sort(Comparator.comparingDouble(Cue::start));
        if (held) {
            character.update(0);
            return;
        }
        started = 0;
        time = 0;
        runTo(Math.max(0, Math.min(seconds, length())), event -> {});
    }

    /** Lets some real time pass. */
    public void advance(double seconds) {
        if (playing) step(seconds * speed);
    }

    /** Moves on by some of the character's time, playing or not. */
    public void step(double seconds) {
        if (held) seek(time());
        runTo(time + seconds, listener);
        double length = length();
        if (time < length || machines.isOn()) return;
        if (!looping || length == 0) {
            playing &= looping;
            if (length > 0) seek(length);
            else time = 0;
        } else if (motions().allMatch(Motion::loops)) {
            // It goes on with no seam, but must not walk out of sight.
            time %= length;
            if (character instanceof Character2D figure) {
                Vector2d home = figure.rig().start(new Vector2d());
                figure.placement().setPosition(home.x, home.y);
                figure.solve();
            }
        } else if (time >= length + REST_SECONDS) {
            seek(0);
        }
    }

    private void runTo(double end, EventListener heard) {
        for (; started < cues.size() && cues.get(started).start() <= end; started++) {
            update(cues.get(started).start(), heard);
            Character2D figure = (Character2D) character;
            document.motion(cues.get(started).motion())
                    .ifPresent(motion -> figure.motions().play(motion.bind(figure.rig())));
        }
        update(end, heard);
    }

    private void update(double to, EventListener heard) {
        character.update(Math.max(0, to - time));
        time = Math.max(time, to);
        character.events().drain(heard);
    }

    /** The seconds of one pass of all that plays. */
    public double length() {
        return DoubleStream.concat(
                        cues.stream()
                                .mapToDouble(cue -> cue.start()
                                        + document.motion(cue.motion())
                                                .map(Take::seconds)
                                                .orElse(0.0)),
                        clips().mapToDouble(Clip::duration))
                .reduce(0, Math::max);
    }

    private Stream<Motion> motions() {
        return cues.stream().flatMap(cue -> document.motion(cue.motion()).stream());
    }

    private Stream<Clip> clips() {
        return layers.all(document, character.rig());
    }

    /** All that plays, for {@link #start()}. */
    public Take take() {
        return new Take(
                clips().toList(),
                motions().map(motion -> motion.bind((Rig2D) character.rig())).toList());
    }

    /** Plays a motion from the baseline, in place of the others. */
    public void play(String motion) {
        if (layers.isUnderMotion()) layers.showThrough(motion);
        machines.stop();
        cues.clear();
        cues.add(new Cue(motion, 0));
        playing = true;
        seek(0);
    }

    /** Plays a motion alone over a clip, which leaves it the joints that it names; or with null over none. */
    public void playOver(String motion, @Nullable String clip) {
        stop();
        layers.setName(0, clip);
        if (clip != null) layers.showThrough(motion);
        play(motion);
    }

    /** The clip that {@link #playOver} plays. */
    public @Nullable String clipUnder() {
        return layers.isUnderMotion() ? layers.name(0) : null;
    }

    /** Makes way for a pose that is being dragged. If a motion plays, the playhead stays, for the pose to be inserted there. */
    public void holdForPosing() {
        if (cues.isEmpty()) {
            stop();
            return;
        }
        held = true;
        playing = false;
    }

    /** The second at which a motion starts, or 0 if it does not play. */
    public double startOf(String motion) {
        return cues.stream()
                .filter(cue -> cue.motion().equals(motion))
                .mapToDouble(Cue::start)
                .findFirst()
                .orElse(0);
    }

    /** A new character as it is at another moment of all that plays. */
    public AnimatedCharacter characterAt(double seconds) {
        Preview other = new Preview(document, event -> {});
        other.cues.addAll(cues);
        other.layers.copyFrom(layers);
        other.wardrobe.copyFrom(wardrobe);
        other.looping = looping;
        other.mirrored = mirrored;
        other.seek(seconds);
        return other.character;
    }

    /** Starts a motion now, beside those that play. */
    public void playOnTop(String motion) {
        if (held) seek(time());
        if (cues.isEmpty()) play(motion);
        else cues.add(started, new Cue(motion, time));
        playing = true;
    }

    public boolean plays(String motion) {
        return cues.stream().anyMatch(cue -> cue.motion().equals(motion));
    }

    /** Plays a machine from its first state, in place of every motion and clip. Its present is always time 0, so seeking ahead steps it on. */
    public void playMachine(String name) {
        if (!machines.isOn()) stop();
        machines.play(document, name);
        playing = true;
        step(0);
    }

    public MachinePlayer machines() {
        return machines;
    }

    /** Stops every motion, clip and machine. */
    public void stop() {
        machines.stop();
        cues.clear();
        layers.clear();
        playing = false;
        seek(0);
    }

    public @Nullable String clip(int layer) {
        return layers.name(layer);
    }

    /** Fades a layer to a clip, or with null to none. */
    public void setClip(int layer, @Nullable String name, double fadeSeconds) {
        if (machines.isOn()) stop();

        if (held) seek(time());
        if (layer == 0) layers.showThrough(null);
        layers.setName(layer, name);
        startClip(layer, fadeSeconds);
        if (cues.isEmpty() && layer == 0) time = 0;
        playing = true;
    }

    private void startClip(int index, double fadeSeconds) {
        Layer layer = character.mixer().layer(index);
        layers.on(index, document, character.rig())
                .ifPresentOrElse(
                        clip -> layer.play(Playback.of(clip)
                                .ending(looping ? Playback.Ending.LOOP : Playback.Ending.HOLD)
                                .fadeIn(fadeSeconds)),
                        () -> layer.stop(fadeSeconds));
    }

    public float weight(int layer) {
        return layers.weight(layer);
    }

    public void setWeight(int layer, float weight) {
        layers.setWeight(layer, weight);
        character.mixer().layer(layer).setWeight(weight);
    }

    public boolean wears(String outfit) {
        return wardrobe.wears(outfit);
    }

    public void setWorn(String outfit, boolean worn) {
        wardrobe.setWorn(outfit, worn);
        wardrobe.dress(character);
        character.solve();
    }

    public double time() {
        return Math.min(time, length());
    }

    /** The time for a log. It runs on under a machine, and is already in the next pass when a loop has just come round. */
    public double clock() {
        if (machines.isOn()) return time;
        return looping && length() > 0 && time > length() ? time % length() : time();
    }

    /** The clip on the lowest layer that has one. */
    public Optional<Animation> lowestClip() {
        return layers.lowest(document);
    }

    public boolean isPlaying() {
        return playing;
    }

    public void setPlaying(boolean playing) {
        if (playing && !looping && time >= length()) seek(0);
        this.playing = playing;
    }

    public boolean isLooping() {
        return looping;
    }

    public void setLooping(boolean looping) {
        this.looping = looping;
        replay(time);
    }

    public boolean isMirrored() {
        return mirrored;
    }

    public void setMirrored(boolean mirrored) {
        this.mirrored = mirrored;
        replay(time);
    }

    public double speed() {
        return speed;
    }

    public void setSpeed(double speed) {
        this.speed = speed;
    }
}
