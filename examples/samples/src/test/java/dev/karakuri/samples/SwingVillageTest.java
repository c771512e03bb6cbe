package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.Resolver;
import dev.karakuri.walk.Direction;
import dev.karakuri.walk.Walker;
import java.awt.KeyboardFocusManager;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.io.File;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import javax.imageio.ImageIO;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.joml.Vector2d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("display")
class SwingVillageTest {
    @Test
    @Timeout(60)
    void theHeroWalksUnderRealArrowKeys() throws Exception {
        Village village = new Village(Resolver.ofClassPath(getClass().getClassLoader()));
        Walker hero = village.hero();
        hero.setSpeed(20);
        SwingVillage view = onUi(() -> new SwingVillage(village));
        JFrame frame = onUi(view::open);
        Robot robot = new Robot();
        try {
            // With no window manager, nothing else would give the window the focus.
            await(() -> {
                view.requestFocus();
                return view.isFocusOwner();
            });
            robot.keyPress(KeyEvent.VK_LEFT);
            await(() -> hero.position(new Vector2d()).x < 155);
            robot.keyPress(KeyEvent.VK_UP);
            // Long enough for key repeat to begin.
            await(() -> hero.position(new Vector2d()).y < 85);
            assertThat(onUi(hero::facing)).isEqualTo(Direction.LEFT);
            ImageIO.write(robot.createScreenCapture(frame.getBounds()), "png", new File("target/village-swing.png"));

            robot.keyRelease(KeyEvent.VK_LEFT);
            await(() -> hero.facing() == Direction.UP);
            robot.keyRelease(KeyEvent.VK_UP);
            await(() -> !hero.isMoving());
            assertThat(onUi(hero::facing)).isEqualTo(Direction.UP);

            robot.keyPress(KeyEvent.VK_RIGHT);
            await(hero::isMoving);
            SwingUtilities.invokeAndWait(KeyboardFocusManager.getCurrentKeyboardFocusManager()::clearFocusOwner);
            await(() -> !hero.isMoving());
        } finally {
            robot.keyRelease(KeyEvent.VK_RIGHT);
            SwingUtilities.invokeAndWait(frame::dispose);
        }
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!onUi(condition)) Thread.sleep(10);
    }

    private static <T> T onUi(Callable<T> call) throws Exception {
        FutureTask<T> task = new FutureTask<>(call);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
