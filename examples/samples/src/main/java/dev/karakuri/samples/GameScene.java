package dev.karakuri.samples;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.pose.Placement3D;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;

/**
 * A crowd that is animated as a game's characters are. Each blends two walks, plays another clip on its upper body,
 * travels by root motion, and has IK on both legs and an aim on its head, with targets that move on every frame. No two
 * share a phase, a heading or a target.
 *
 * <p>A frame is {@link #moveTargets} for each member, and then an update by one tick. That allocates nothing, and
 * threads may work on different members at once.
 */
public final class GameScene {
    /** How fast the walks travel, in metres a second. */
    static final float SPEED = 1;

    /** The constraints, by index. The legs come first. */
    static final int LEGS = 2, LOOK = LEGS, CONSTRAINTS = LOOK + 1;

    private static final int COLUMNS = 32;
    private static final float SPACING = 2;
    private static final float STANCE = 0.1f, STRIDE = 0.25f, ANKLE_HEIGHT = 0.17f, LIFT = 0.04f;
    private static final float LOOK_ASIDE = 1.5f, LOOK_HEIGHT = 1.6f, LOOK_AHEAD = 3;

    final Cast cast;
    private final Crowd<Character3D> crowd = new Crowd<>();
    private final Targets[] targets;
    private final float cycleATick;
    private final Clip walk, otherWalk;

    /** One member's way of facing, how far its targets are through their cycle, and the last one that was placed. */
    private static final class Targets {
        final float sin, cos;
        final Vector3f point = new Vector3f();
        float cycle;

        Targets(double degrees, double cycle) {
            sin = (float) StrictMath.sin(Math.toRadians(degrees));
            cos = (float) StrictMath.cos(Math.toRadians(degrees));
            this.cycle = (float) cycle;
        }
    }

    /**
     * Sets the scene with so many characters of a model.
     *
     * @throws IllegalArgumentException unless the scene {@link #fits} the model
     */
    public GameScene(Asset3D model, int count) {
        this(model, count, GameScene::reaching);
        for (int member = 0; member < count; member++) moveTargets(member);
    }

    /** Sets the scene with other constraints, whose targets are the caller's to set. */
    GameScene(Asset3D model, int count, Function<Cast, List<Constraint<?>>> constraints) {
        cast = Cast.of(model)
                .orElseThrow(() -> new IllegalArgumentException(
                        "the game scene needs the joints and clips of the sample humanoid or of Mannequin.glb"));
        Rig3D rig = constrained(model.rig(), constraints.apply(cast));
        walk = Clip.of(rig, travelling(model.animation(cast.walks().get(0)), rig));
        otherWalk = Clip.of(rig, travelling(model.animation(cast.walks().get(1)), rig));
        Clip action = Clip.of(rig, model.animation(cast.action()));
        Playback walking = Playback.of(BlendSpace.of(walk, 0).and(otherWalk, 1)).looping();
        Playback acting = Playback.of(action).looping();
        Mask upperBody = Mask.below(rig, rig.joint(cast.upperBody()));
        RootMotion ground = RootMotion.of(
                rig, rig.joint(cast.root()), RootMotion.Axis.X, RootMotion.Axis.Z, RootMotion.Axis.HEADING);
        cycleATick = (float) (2 * AnimatedCharacter.TICK / (walk.duration() + otherWalk.duration()));
        targets = new Targets[count];
        for (int i = 0; i < count; i++) {
            // Multiples of irrational numbers put neighbours far apart, and never repeat.
            double phase = i * 0.6180339887 % 1,
                    actionPhase = i * 0.4142135624 % 1,
                    heading = i * 0.7320508076 % 1 * 360;
            int row = i / COLUMNS;
            Character3D character = Character3D.of(rig);
            character.placement().setPosition(i % COLUMNS * SPACING, 0, row * SPACING);
            character.placement().rotate((float) heading, 0, 1, 0);
            character.mixer().setRootMotion(ground);
            character.mixer().setBlendPosition(0.5f);
            character.mixer().play(walking);
            character.mixer().seek(walk, phase * walk.duration());
            Layer layer = character.mixer().addLayer(upperBody);
            layer.play(acting);
            layer.seek(action, actionPhase * action.duration());
            crowd.add(character);
            targets[i] = new Targets(heading, phase);
        }
    }

    /** Tells whether a model has the joints and clips of {@link Humanoid}, or those of {@code Mannequin.glb}. */
    public static boolean fits(Asset3D model) {
        return Cast.of(model).isPresent();
    }

    /** Returns the characters. Add and remove none. */
    public Crowd<Character3D> crowd() {
        return crowd;
    }

    /** Returns the two walks, with their travel. */
    public List<Clip> walks() {
        return List.of(walk, otherWalk);
    }

    /** Moves one member's three targets on by a tick. */
    public void moveTargets(int member) {
        Targets own = ticked(member);
        for (int constraint = 0; constraint < CONSTRAINTS; constraint++) {
            Vector3f point = target(member, constraint, own.point);
            crowd.get(member).constraints().setTarget(constraint, point.x, point.y, point.z);
        }
    }

    /** Moves on by a tick what one member looks at, and returns it in a vector that is the member's own. */
    Vector3f moveSight(int member) {
        return target(member, LOOK, ticked(member).point);
    }

    private Targets ticked(int member) {
        Targets own = targets[member];
        own.cycle = wrap(own.cycle + cycleATick);
        return own;
    }

    /** Works out a constraint's target in the world, from where its member stands now. */
    Vector3f target(int member, int constraint, Vector3f dest) {
        Targets own = targets[member];
        if (constraint == LOOK) {
            dest.set(LOOK_ASIDE * swing(own.cycle), LOOK_HEIGHT, LOOK_AHEAD);
        } else {
            float side = constraint == 0 ? 1 : -1;
            dest.set(
                    side * STANCE,
                    ANKLE_HEIGHT + side * LIFT * swing(wrap(own.cycle + 0.25f)),
                    side * STRIDE * swing(own.cycle));
        }
        Placement3D placement = crowd.get(member).placement();
        return dest.set(
                placement.x() + (own.cos * dest.x + own.sin * dest.z),
                placement.y() + dest.y,
                placement.z() + (own.cos * dest.z - own.sin * dest.x));
    }

    /** Goes from 1 to -1 and back in a cycle. A sine would add a cost of its own to what is timed. */
    private static float swing(float cycle) {
        return Math.abs(4 * cycle - 2) - 1;
    }

    private static float wrap(float cycle) {
        return cycle < 1 ? cycle : cycle - 1;
    }

    private static List<Constraint<?>> reaching(Cast cast) {
        List<Constraint<?>> constraints = new ArrayList<>();
        for (List<String> leg : cast.legs())
            constraints.add(Ik3D.of("plant " + leg.get(2), leg.get(0), leg.get(1), leg.get(2)));
        constraints.add(Aim3D.of("look", cast.head()));
        return constraints;
    }

    private static Rig3D constrained(Rig3D rig, List<Constraint<?>> constraints) {
        Rig3D.Builder builder = rig.toBuilder();
        rig.constraints().forEach(constraint -> builder.removeConstraint(constraint.name()));
        constraints.forEach(builder::constraint);
        return builder.build();
    }

    /** Makes a walk that stays in place carry its root forward. */
    private Animation travelling(Animation walk, Rig3D rig) {
        Vector3f rest = rig.restJoint(rig.joint(cast.root())).position();
        Track root = Track.of(cast.root(), Property.TRANSLATION)
                .linear(0, rest.x, rest.y, rest.z)
                .build();
        Animation.Builder animation = Animation.builder(walk.name());
        for (Track track : walk.tracks()) {
            if (track.target().equals(root.target()) && track.property() == root.property()) root = track;
            else animation.track(track);
        }
        Track.Builder forward = Track.of(root.target(), root.property());
        int last = root.keyCount() - 1;
        for (int key = 0; key <= last; key++) keyAhead(forward, root.time(key), root, key);
        if (root.time(last) < walk.duration()) keyAhead(forward, walk.duration(), root, last);
        return animation.track(forward).build();
    }

    private static void keyAhead(Track.Builder dest, double time, Track from, int key) {
        dest.linear(time, from.value(key, 0), from.value(key, 1), from.value(key, 2) + SPEED * (float) time);
    }
}
