package dev.karakuri.samples;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Plays several clips at once on a rigid robot: a body, a head and a hat. Run it with the path of {@code robot.gltf}. */
public final class RobotBlends {
    private RobotBlends() {}

    /** Prints three scenes. */
    public static void main(String[] args) throws AssetException {
        Asset3D robot = Assets.read3D(Path.of(args.length > 0 ? args[0] : "examples/samples/assets/robot.gltf"));

        Character3D curious = robot.newCharacter();
        curious.mixer().blend(robot.clip("TwirlHat"));
        curious.mixer().blend(robot.clip("Look"));
        show("It turns its hat and its head at once", curious);

        Character3D dancer = robot.newCharacter();
        dancer.mixer().blend(robot.clip("Move"));
        dancer.mixer().blend(robot.clip("Spin"));
        show("It moves and spins its body at once", dancer);

        Character3D glancer = robot.newCharacter();
        glancer.mixer().blend(robot.clip("Move"));
        glancer.mixer()
                .blend(Playback.of(robot.clip("Look"))
                        .range(0, 0.25)
                        .delay(0.1)
                        .fadeIn(0.3)
                        .fadeOut(0.5));
        show("A glance starts 0.1 s after the move, and fades in and out", glancer);
    }

    private static void show(String title, Character3D robot) {
        System.out.println(title);
        for (int step = 1; step <= 4; step++) {
            robot.update(0.2);
            System.out.printf(
                    Locale.ROOT,
                    "  %.1f s: z %.2f, body %4.0f, head %4.0f, hat %4.0f%n",
                    step * 0.2,
                    robot.worldPosition(0, new Vector3f()).z,
                    yaw(robot, "body"),
                    yaw(robot, "head"),
                    yaw(robot, "hat"));
        }
    }

    private static double yaw(Character3D robot, String joint) {
        Quaternionf rotation = robot.pose().rotation(robot.rig().joint(joint), new Quaternionf());
        return Math.toDegrees(2 * Math.atan2(rotation.y, rotation.w));
    }
}
