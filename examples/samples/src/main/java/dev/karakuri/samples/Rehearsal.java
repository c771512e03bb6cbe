package dev.karakuri.samples;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.Mask;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Plays a small {@link GameScene} for two seconds to see that it does all its work, without which a timing means nothing. */
public final class Rehearsal {
    private static final int CHARACTERS = 5, SECONDS = 2, FRAMES = SECONDS * AnimatedCharacter.TICKS_PER_SECOND;
    private static final int MATRIX = 16;

    /** In metres, and for an aim in radians. */
    private static final float CLOSE = 0.001f;

    /** The least share of the feet's targets that must be reached. The others may be too far for the leg. */
    private static final double MOSTLY = 0.9;

    /** How far a clip must turn some joint for it to count as showing, in radians. */
    private static final float VISIBLE = 0.02f;

    private final GameScene scene;
    private final Crowd<Character3D> crowd;
    private final Rig3D rig;
    private final float[] worlds;

    Rehearsal(GameScene scene) {
        this.scene = scene;
        crowd = scene.crowd();
        rig = crowd.get(0).rig();
        worlds = new float[crowd.size() * rig.jointCount() * MATRIX];
    }

    /**
     * Rehearses the scene on a model.
     *
     * @throws IllegalArgumentException if some part of the scene has no effect
     */
    public static void check(Asset3D model) {
        new Rehearsal(new GameScene(model, CHARACTERS)).run();
    }

    void run() {
        Vector3f start = position(crowd.get(0));
        int reached = 0;
        for (int frame = 0; frame < FRAMES; frame++) reached += playFrame();
        float speed = position(crowd.get(0)).distance(start) / SECONDS;
        require(
                Math.abs(speed / GameScene.SPEED - 1) < 0.02,
                "root motion travels " + speed + " m/s, not " + GameScene.SPEED);
        int steps = FRAMES * crowd.size() * GameScene.LEGS;
        require(reached >= MOSTLY * steps, "the feet reach only " + reached + " of " + steps + " targets");

        Mask upperBody = Mask.below(rig, rig.joint(scene.cast.upperBody()));
        Consumer<Character3D> noLayer = character -> character.mixer().layer(1).setWeight(0);
        require(turnedBy(noLayer, upperBody) > VISIBLE, "the upper body's layer does not show");
        require(turnedBy(noLayer, upperBody.inverse()) < CLOSE, "the upper body's layer shows outside its mask");
        for (float end : new float[] {0, 1}) {
            require(
                    turnedBy(character -> character.mixer().setBlendPosition(end), upperBody.inverse()) > VISIBLE,
                    "only one of the walks shows");
        }
    }

    /** Plays a frame, checks the aims, and counts the feet that are on their targets. */
    private int playFrame() {
        Vector3f[][] targets = new Vector3f[crowd.size()][GameScene.CONSTRAINTS];
        for (int member = 0; member < crowd.size(); member++) {
            scene.moveTargets(member);
            for (int constraint = 0; constraint < GameScene.CONSTRAINTS; constraint++)
                targets[member][constraint] = scene.target(member, constraint, new Vector3f());
        }
        crowd.updateWorlds(AnimatedCharacter.TICK, worlds, 0, rig.jointCount() * MATRIX);
        int reached = 0;
        for (int member = 0; member < crowd.size(); member++) {
            for (int leg = 0; leg < GameScene.LEGS; leg++) {
                List<String> joints = scene.cast.legs().get(leg);
                Vector3f ankle = world(member, joints.get(2)).getTranslation(new Vector3f());
                if (ankle.distance(targets[member][leg]) < CLOSE) reached++;
            }
            Vector3f seen =
                    world(member, scene.cast.head()).invertAffine().transformPosition(targets[member][GameScene.LOOK]);
            require(seen.normalize().distance(0, 0, 1) < CLOSE, "a head does not face its target");
        }
        return reached;
    }

    /** Finds about how far a change turns the local pose of the joints in a mask, at the most. */
    private float turnedBy(Consumer<Character3D> change, Mask joints) {
        float most = 0;
        for (int member = 0; member < crowd.size(); member++) {
            Character3D same = crowd.get(member).copy(), changed = same.copy();
            change.accept(changed);
            same.update(0);
            changed.update(0);
            for (int joint = 0; joint < rig.jointCount(); joint++) {
                Quaternionf turn = same.pose()
                        .rotation(joint, new Quaternionf())
                        .conjugate()
                        .mul(changed.pose().rotation(joint, new Quaternionf()));
                most = Math.max(most, joints.weight(joint) * 2 * Vector3f.length(turn.x, turn.y, turn.z));
            }
        }
        return most;
    }

    private Matrix4f world(int member, String joint) {
        return new Matrix4f().set(worlds, (member * rig.jointCount() + rig.joint(joint)) * MATRIX);
    }

    private static Vector3f position(Character3D character) {
        return new Vector3f()
                .set(
                        character.placement().x(),
                        character.placement().y(),
                        character.placement().z());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) throw new IllegalArgumentException("in the game scene, " + otherwise);
    }
}
