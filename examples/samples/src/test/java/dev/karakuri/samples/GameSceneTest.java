package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GameSceneTest {
    private static final Asset3D HUMANOID = Humanoid.create();

    @Test
    void theSamplePassesItsRehearsal() {
        assertThatCode(() -> Rehearsal.check(HUMANOID)).doesNotThrowAnyException();
    }

    @Test
    void aRehearsalNoticesEachPartThatIsLeftOut() {
        assertNoticed(character -> character.travel().setAutomatic(false), "root motion travels 0.0 m/s");
        assertNoticed(character -> character.constraints().setWeight(1, 0), "the feet reach only");
        assertNoticed(character -> character.constraints().setWeight(GameScene.LOOK, 0), "does not face its target");
        assertNoticed(character -> character.mixer().layer(1).stop(), "layer does not show");
        assertNoticed(character -> character.mixer().setBlendPosition(0), "only one of the walks shows");
    }

    @Test
    void noTwoCharactersShareAPhase() {
        GameScene scene = new GameScene(HUMANOID, 100);
        for (int layer : new int[] {0, 1}) {
            assertThat(IntStream.range(0, 100)
                            .mapToObj(
                                    member -> scene.crowd().get(member).mixer().layer(layer))
                            .map(playing -> playing.phase(playing.current())))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void everyTargetMovesOnEveryFrameEvenIfItsCharacterStandsStill() {
        GameScene scene = new GameScene(HUMANOID, 4);
        Set<Vector3f> seen = new HashSet<>();
        for (int frame = 0; frame < 5; frame++) {
            for (int member = 0; member < 4; member++) {
                scene.moveTargets(member);
                for (int constraint = 0; constraint < 3; constraint++)
                    seen.add(scene.target(member, constraint, new Vector3f()));
            }
        }
        assertThat(seen).hasSize(5 * 4 * 3);
    }

    @Test
    void aModelThatLacksAClipIsRefused() {
        Asset3D walkOnly = Asset3D.of(HUMANOID.rig(), List.of(HUMANOID.animation("walk")));
        assertThat(GameScene.fits(walkOnly)).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GameScene(walkOnly, 1))
                .withMessageContaining("joints and clips");
    }

    private static void assertNoticed(Consumer<Character3D> omission, String complaint) {
        GameScene scene = new GameScene(HUMANOID, 1);
        omission.accept(scene.crowd().get(0));
        assertThatIllegalArgumentException()
                .isThrownBy(new Rehearsal(scene)::run)
                .withMessageContaining(complaint);
    }
}
