package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shows that what the benchmark times is done, by comparing the scene with a twin that lacks one piece. */
class HillSceneTest {
    private static final int FRAMES = 180;

    static Stream<Asset3D> models() throws AssetException {
        Path mannequin = Path.of("../../../shared/conformance/gltf/models/Mannequin.glb");
        return Files.exists(mannequin)
                ? Stream.of(Humanoid.create(), Assets.read3D(mannequin))
                : Stream.of(Humanoid.create());
    }

    private static Character3D stepped(HillScene scene) {
        scene.moveTargets(0);
        scene.crowd().update(AnimatedCharacter.TICK);
        return scene.crowd().get(0);
    }

    private static HillScene without(Asset3D model, int constraint) {
        HillScene scene = new HillScene(model, 1);
        scene.crowd().get(0).constraints().setWeight(constraint, 0);
        return scene;
    }

    /** The joints whose own rotation comes to differ by a degree between the scene and its twin. */
    private static Set<String> turnedUnlike(Asset3D model, HillScene twin) {
        HillScene scene = new HillScene(model, 1);
        Set<String> turned = new HashSet<>();
        for (int frame = 0; frame < FRAMES; frame++) {
            Character3D whole = stepped(scene), lacking = stepped(twin);
            for (int joint = 0; joint < whole.rig().jointCount(); joint++) {
                float cosine = whole.solvedLocals()
                        .rotation(joint, new Quaternionf())
                        .dot(lacking.solvedLocals().rotation(joint, new Quaternionf()));
                if (Math.abs(cosine) < Math.cos(Math.toRadians(0.5)))
                    turned.add(whole.rig().jointNames().get(joint));
            }
        }
        return turned;
    }

    @ParameterizedTest
    @MethodSource("models")
    void eightJointsSwingAndMeetTheCollider(Asset3D model) {
        assertThat(turnedUnlike(model, without(model, HillScene.SPRING))).hasSize(8);
        assertThat(turnedUnlike(model, new HillScene(model, 1, spring -> spring.colliders(List.of()))))
                .isNotEmpty();
    }

    @ParameterizedTest
    @MethodSource("models")
    void threeJointsShareTheLook(Asset3D model) {
        assertThat(turnedUnlike(model, without(model, HillScene.LOOK)))
                .containsAll(Cast.of(model).orElseThrow().gaze());
    }

    @ParameterizedTest
    @MethodSource("models")
    void feetFollowTheGroundUpAndDownAndLock(Asset3D model) {
        HillScene scene = new HillScene(model, 1), flat = without(model, HillScene.FEET);
        int ankle = model.rig().joint(Cast.of(model).orElseThrow().legs().get(0).get(2)), locked = 0;
        DoubleSummaryStatistics lifts = new DoubleSummaryStatistics(), misses = new DoubleSummaryStatistics();
        for (int frame = 0; frame < FRAMES; frame++) {
            Vector3f planted = stepped(scene).worldPosition(ankle, new Vector3f());
            float lift = planted.y - stepped(flat).worldPosition(ankle, new Vector3f()).y;
            lifts.accept(lift);
            misses.accept(Math.abs(lift - HillScene.groundUnder(planted)));
            if (scene.crowd().get(0).feet(HillScene.FEET).isLocked(0)) locked++;
        }
        assertThat(lifts.getMin()).isLessThan(-0.03);
        assertThat(lifts.getMax()).isGreaterThan(0.03);
        assertThat(misses.getAverage()).isLessThan(0.01);
        assertThat(locked).isBetween(1, FRAMES - 1);
    }
}
