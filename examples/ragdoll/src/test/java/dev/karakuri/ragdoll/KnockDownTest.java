package dev.karakuri.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class KnockDownTest {
    private final KnockDown scene = new KnockDown();

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) scene.tick();
    }

    private Vector3f at(String joint) {
        return scene.hero.worldPosition(scene.asset.rig().joint(joint), new Vector3f());
    }

    /** Plays one tick, and returns how far the fastest joint went. */
    private double farthestMove() {
        List<String> joints = scene.asset.rig().jointNames();
        List<Vector3f> before = joints.stream().map(this::at).toList();
        scene.tick();
        return IntStream.range(0, joints.size())
                .mapToDouble(joint -> at(joints.get(joint)).distance(before.get(joint)))
                .max()
                .orElseThrow();
    }

    @Test
    void heFallsOnWithTheSpeedOfHisRun() {
        play(KnockDown.FALLS + 1);
        assertThat(scene.bodies.velocity(1, new Vector3f()).z).isCloseTo(KnockDown.RUNNING_SPEED, within(0.8f));
        float tripped = at("hips").z;
        play(KnockDown.RISES - KnockDown.FALLS - 1);
        assertThat(at("hips").z - tripped).isGreaterThan(1);
    }

    @Test
    void heComesToLieOnTheFloorInOnePiece() {
        play(KnockDown.RISES - 1);
        assertThat(farthestMove()).isLessThan(0.01);
        // He may lie on his side, and his shoulders are half a metre across.
        for (Limb limb : Limb.HERO)
            assertThat(at(limb.joint()).y).as(limb.joint()).isBetween(0f, 0.5f);
        assertThat(at("hips").y).isLessThan(0.25f);
        assertThat(at("thigh.L").distance(at("shin.L"))).isCloseTo(0.42f, within(0.02f));
    }

    @Test
    void heGetsUpWhereHeLayWithNoSnap() {
        play(KnockDown.RISES);
        Vector3f lay = at("hips");
        for (int tick = KnockDown.RISES; tick < KnockDown.ENDS; tick++)
            assertThat(farthestMove()).as("tick %d", tick).isLessThan(0.08);
        assertThat(at("hips").distance(lay.x, 0.95f, lay.z)).isLessThan(0.05f);
    }

    @Test
    void theSheetShowsHisShirtInItsFirstPictureAndItsLast() {
        BufferedImage sheet = RagdollSheet.draw();
        int width = sheet.getWidth() / 6, height = sheet.getHeight() / 5;
        for (int[] corner : new int[][] {{0, 0}, {5 * width, 4 * height}}) {
            assertThat(Arrays.stream(sheet.getRGB(corner[0], corner[1], width, height, null, 0, width))
                            .filter(rgb -> ((rgb >> 16) & 255) > 2 * ((rgb >> 8) & 255))
                            .count())
                    .isGreaterThan(500);
        }
    }
}
