package dev.karakuri.spec.arbitrary;

import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.ModifierBehavior;
import dev.karakuri.rig.ModifierContext;
import dev.karakuri.rig.ModifierContext2D;
import dev.karakuri.rig.ModifierContext3D;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring3D;
import java.util.Map;
import org.joml.Matrix3x2f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** A game's own modifiers that remember: each leans its joint toward a point which trails behind its target. */
public final class GameModifiers {
    public static final ModifierKind TRAIL_2D = ModifierKind.define2D(
            "trail2D",
            Map.of("lag", 0.25f),
            (modifier, rig) -> new Trail2D(rig.joint(modifier.joints().get(0)), modifier.number("lag")));
    public static final ModifierKind TRAIL_3D = ModifierKind.define3D(
            "trail3D",
            Map.of("lag", 0.25f),
            (modifier, rig) -> new Trail3D(rig.joint(modifier.joints().get(0)), modifier.number("lag")));

    /** A reader that knows both kinds. */
    public static final AssetReader READER = Assets.reader().modifier(TRAIL_2D).modifier(TRAIL_3D);

    private GameModifiers() {}

    /** Tells whether a rig has any, so that its matrices depend on which solves the game asked for. */
    public static boolean areIn(Rig rig) {

        return rig.constraints().stream()
                .anyMatch(each -> each instanceof Modifier
                        || each instanceof FootPlanting
                        || each instanceof Look3D
                        || each instanceof Spring2D
                        || each instanceof Spring3D);
    }

    /** Steps a slot toward a goal. What it returns is from -1 to 1, so that no rig blows up. */
    private static float trail(ModifierContext pose, int slot, float goal, float lag) {
        float share = (float) (pose.elapsed() / (pose.elapsed() + lag));
        pose.setSlot(slot, pose.slot(slot) + share * (goal - pose.slot(slot)));
        return pose.weight() * pose.slot(slot) / (1 + Math.abs(pose.slot(slot)));
    }

    private record Trail2D(int joint, float lag) implements ModifierBehavior<ModifierContext2D> {
        @Override
        public int slots() {
            return 2;
        }

        @Override
        public void apply(ModifierContext2D pose) {
            Matrix3x2f model = pose.model(joint, new Matrix3x2f());
            Vector2f goal = new Vector2f();
            if (!pose.target(goal)) goal.set(1, 2);
            float x = trail(pose, 0, goal.x - model.m20, lag), y = trail(pose, 1, goal.y - model.m21, lag);
            pose.setAngle(joint, pose.angle(joint) + 30 * x);
            pose.setPosition(joint, pose.x(joint), pose.y(joint) + y);
            pose.setScale(joint, pose.scaleX(joint) * (1 + y / 4), pose.scaleY(joint));
        }
    }

    private record Trail3D(int joint, float lag) implements ModifierBehavior<ModifierContext3D> {
        @Override
        public int slots() {
            return 3;
        }

        @Override
        public void apply(ModifierContext3D pose) {
            Matrix4x3f model = pose.model(joint, new Matrix4x3f());
            Vector3f goal = new Vector3f();
            if (!pose.target(goal)) goal.set(0, 2, 1);
            float x = trail(pose, 0, goal.x - model.m30(), lag),
                    y = trail(pose, 1, goal.y - model.m31(), lag),
                    z = trail(pose, 2, goal.z - model.m32(), lag);
            Vector3f position = pose.position(joint, new Vector3f());
            pose.setPosition(joint, position.x, position.y + y, position.z);
            // Model space has the world's axes, so this leans the world's up toward the point, in a mirror too.
            pose.turn(joint, new Quaternionf(z, 0, -x, 2));
        }
    }
}
