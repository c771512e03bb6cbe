package dev.karakuri.samples;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Feet;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Spring3D;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The {@link GameScene} on rolling ground. Planted feet take the place of its leg IK, and a look along three joints that of its
 * aim. Eight joints of a hand swing on springs, against a collider.
 *
 * <p>A frame is {@link #moveTargets} for each member, and then an update by one tick. That allocates nothing, and
 * threads may work on different members at once.
 */
public final class HillScene {
    /** The constraints, by index. */
    static final int FEET = 0, LOOK = 1, SPRING = 2;

    /** Ridges run along x + z, so many metres apart and so high. */
    private static final float RIDGE_SPACING = 2, RIDGE_HEIGHT = 0.12f;

    private static final float SLOPE = 2 * RIDGE_HEIGHT / RIDGE_SPACING;
    private static final Vector3fc RISING = new Vector3f(-SLOPE, 1, -SLOPE).normalize(),
            FALLING = new Vector3f(SLOPE, 1, SLOPE).normalize();
    private static final float THUMB_RADIUS = 0.03f, FINGER_RADIUS = 0.01f;

    /** The sample's blend of a walk and a run keeps its ankles 3.4 cm or more above their rest. */
    private static final float LOCK_HEIGHT = 0.05f;

    private final GameScene game;
    private final Feet[] feet;

    /**
     * Sets the scene with so many characters of a model.
     *
     * @throws IllegalArgumentException unless the game scene {@link GameScene#fits} the model
     */
    public HillScene(Asset3D model, int count) {
        this(model, count, UnaryOperator.identity());
    }

    /** Does the same with a change to the spring. */
    HillScene(Asset3D model, int count, UnaryOperator<Spring3D> change) {
        game = new GameScene(
                model,
                count,
                cast -> List.of(
                        planting(cast),
                        Look3D.of("look", cast.gaze().toArray(String[]::new)),
                        change.apply(spring(cast))));
        feet = IntStream.range(0, count)
                .mapToObj(member -> crowd().get(member).feet(FEET))
                .toArray(Feet[]::new);
    }

    private static FootPlanting planting(Cast cast) {
        FootPlanting planting = FootPlanting.of("feet", cast.pelvis()).lockHeight(LOCK_HEIGHT);
        for (List<String> leg : cast.legs()) planting = planting.leg(leg.get(0), leg.get(1), leg.get(2));
        return planting;
    }

    /** The last joint of each finger is only a tail. */
    private static Spring3D spring(Cast cast) {
        return Spring3D.of("fingers", cast.fingers().toArray(String[]::new))
                .changeBones(bone ->
                        bone.stiffness(0.5f).drag(0.4f).gravity(0, -0.1f, 0).radius(FINGER_RADIUS))
                .colliders(List.of(Collider.sphere(cast.thumb(), new Vector3f(), THUMB_RADIUS)));
    }

    /** Returns the characters. Add and remove none. */
    public Crowd<Character3D> crowd() {
        return game.crowd();
    }

    /** Moves what one member looks at on by a tick, and finds the ground under each of its feet. */
    public void moveTargets(int member) {
        Vector3f point = game.moveSight(member);
        crowd().get(member).constraints().setTarget(LOOK, point.x, point.y, point.z);
        Feet own = feet[member];
        for (int foot = 0; foot < own.count(); foot++) {
            own.position(foot, point);
            float across = fromRidge(point);

            Vector3fc normal = across < 0 ? RISING : FALLING;
            own.setGround(foot, point.x, height(across), point.z, normal.x(), normal.y(), normal.z());
        }
    }

    static float groundUnder(Vector3fc point) {
        return height(fromRidge(point));
    }

    private static float height(float fromRidge) {
        return RIDGE_HEIGHT / 2 - SLOPE * Math.abs(fromRidge);
    }

    private static float fromRidge(Vector3fc point) {
        float along = point.x() + point.z();
        return along - RIDGE_SPACING * (float) Math.rint(along / RIDGE_SPACING);
    }
}
