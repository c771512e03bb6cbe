package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.retarget.Retargeter;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.Physique.Shape;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Binding by name warns of a clip that was made for a very different rig, and of no other. */
class ForeignClipTest {
    private static final Physique OWNER = new Physique(Shape.PLAIN.with(1, 1)),
            STRANGER = new Physique(Shape.PLAIN.with(1, 2));
    private static final Animation DANCE = OWNER.dance(1);

    @Test
    void aRigWithOtherAxesWarnsUntilTheClipIsRetargeted() {
        assertThat(Clip.of(STRANGER.rig, DANCE).warnings())
                .singleElement()
                .asString()
                .contains("\"dance\"", "rests very differently", "Retargeter");
        assertThat(Clip.of(
                                STRANGER.rig,
                                Retargeter.between(OWNER.map, STRANGER.map).apply(DANCE))
                        .warnings())
                .isEmpty();
    }

    @Test
    void aRigInOtherUnitsWarnsIfTheClipKeysItsBonesLengths() {
        Rig3D centimetres = new Physique(Shape.PLAIN.with(100, 1)).rig;
        Animation.Builder exported = Animation.builder("exported").madeFor(OWNER.rig);
        OWNER.rig.jointNames().forEach(joint -> exported.track(OWNER.moving(joint, 0, 0, 0)));

        assertThat(Clip.of(centimetres, exported.build()).warnings()).hasSize(1);
    }

    @Test
    void aDerivedRigOrAnotherBuildOnTheSameAxesDoesNotWarn() {
        Rig3D derived = OWNER.rig.toBuilder()
                .collapse("leftHand")
                .changeJoint("neck", neck -> neck.rotation(new Quaternionf()))
                .rename("head", "skull")
                .joint(Joint3D.named("hat").under("skull"))
                .build();

        assertThat(Clip.of(derived, DANCE, Map.of("head", "skull")).warnings()).isEmpty();
        assertThat(Clip.of(
                                new Physique(Shape.PLAIN
                                                .limbs(0.5f, 0.2f)
                                                .posed(3, 45)
                                                .with(1.5f, 1))
                                        .rig,
                                DANCE)
                        .warnings())
                .isEmpty();
    }

    @Test
    void aFilesClipsKnowTheirRigAndAnAssetWarnsOnlyWhileItHasThem(@TempDir Path folder) throws AssetException {
        Path file = folder.resolve("owner.karakuri.json");
        Assets.write(Asset3D.of(OWNER.rig, List.of(DANCE)), file);
        Asset3D mixed = Asset3D.of(STRANGER.rig, Assets.readLibrary(file).animations());

        assertThat(Assets.read(file).warnings()).isEmpty();
        assertThat(mixed.warnings()).hasSize(1);
        assertThat(mixed.withAnimations(Assets.read(file).animations()).warnings())
                .hasSize(1);
        assertThat(mixed.withAnimations(List.of()).warnings()).isEmpty();
    }
}
