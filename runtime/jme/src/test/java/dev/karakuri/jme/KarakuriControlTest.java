package dev.karakuri.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.SkinningControl;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.sun.management.ThreadMXBean;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Property;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** All that needs no display. */
class KarakuriControlTest {
    private final AssetManager manager = new DesktopAssetManager(true);
    private final Node scene = new Node();

    KarakuriControlTest() {
        manager.registerLocator("../../examples/samples/assets", FileLocator.class);
    }

    private KarakuriControl hero() {
        KarakuriControl hero = KarakuriControl.load(manager, "hero/hero.glb");
        scene.attachChild(hero.getSpatial());
        return hero;
    }

    private void frame(float seconds) {
        scene.updateLogicalState(seconds);
        scene.updateGeometricState();
    }

    private static Clip slide(KarakuriControl hero) {
        return Clip.of(
                hero.asset().rig(),
                Animation.builder("slide")
                        .track(Track.of("hips", Property.TRANSLATION)
                                .linear(0, 0, 1, 0)
                                .linear(1, 10, 1, 0))
                        .build());
    }

    /** Where the engine's skinning puts a joint. */
    private static Vector3f shown(KarakuriControl control, String joint) {
        SkinningControl skin =
                Scenes.controls(control.getSpatial(), SkinningControl.class).get(0);
        return Scenes.skinnedBy(skin)
                .get(0)
                .localToWorld(
                        skin.getArmature().getJoint(joint).getModelTransform().getTranslation(), null);
    }

    private static void assertAt(Vector3f actual, KarakuriControl control, String joint) {
        var expected = control.character().worldPosition(control.asset().rig().joint(joint), new org.joml.Vector3f());
        assertThat(expected.distance(actual.x, actual.y, actual.z)).isLessThan(1e-4f);
    }

    @Test
    void theEnginesJointsAndAnAttachmentNodeReachAWorldTarget() {
        Asset3D plain = hero().asset();
        KarakuriControl hero = KarakuriControl.drive(
                scene.getChild(0),
                plain.withRig(plain.rig().toBuilder()
                        .constraint(Ik3D.of("reach", "upperArm.L", "forearm.L", "hand.L"))
                        .build()));
        hero.getSpatial().move(5, 0, 0).rotate(0, 1, 0).scale(2);
        hero.character().constraints().setTarget(0, 5.5f, 2.5f, 0);
        Node grip = hero.attachmentNode("hand.L");
        frame(0.1f);
        assertThat(shown(hero, "hand.L").distance(new Vector3f(5.5f, 2.5f, 0))).isLessThan(1e-3f);
        assertAt(grip.getWorldTranslation(), hero, "hand.L");
        assertThat(Scenes.controls(scene, AnimComposer.class)).isEmpty();
    }

    @Test
    void rootMotionMovesTheSpatialWithinItsParentAndARollbackMovesItBack() {
        KarakuriControl hero = hero();
        scene.rotate(0, FastMath.HALF_PI, 0).move(1, 2, 3).scale(3);
        hero.character()
                .mixer()
                .setRootMotion(
                        RootMotion.of(hero.asset().rig(), hero.asset().rig().joint("hips"), RootMotion.Axis.X));
        hero.character().mixer().play(Playback.of(slide(hero)));
        frame(0.25f);
        Snapshot saved = new Snapshot();
        saved.save(hero.character());
        frame(0.25f);
        assertThat(hero.getSpatial().getLocalTranslation().distance(new Vector3f(5, 0, 0)))
                .isLessThan(1e-4f);
        saved.restore(hero.character());
        frame(0);
        assertThat(hero.getSpatial().getLocalTranslation().x).isCloseTo(2.5f, within(1e-4f));
        assertAt(shown(hero, "head"), hero, "head");
    }

    @Test
    void theBoundsFollowThePoseOnTheSameFrameAndAClonesAreItsOwn() {
        KarakuriControl hero = hero();
        frame(0);
        Spatial clone = hero.getSpatial().clone();
        scene.attachChild(clone);
        hero.character().mixer().play(Playback.of(slide(hero)));
        frame(1);
        assertThat(hero.getSpatial().getWorldBound().getCenter().x).isCloseTo(10, within(0.1f));
        assertThat(hero.getSpatial().getWorldBound().contains(new Vector3f(10.2f, 1.2f, 0)))
                .isTrue();
        assertThat(clone.getWorldBound().getCenter().x).isCloseTo(0, within(0.1f));
    }

    @Test
    void aModelFromTheEnginesOwnFormatPlaysAsItsSourceDoes() {
        KarakuriControl source = hero(),
                saved = KarakuriControl.drive(BinaryExporter.saveAndLoad(manager, manager.loadModel("hero/hero.glb")));
        scene.attachChild(saved.getSpatial());
        for (KarakuriControl each : List.of(source, saved))
            each.character().mixer().play(Playback.of(each.asset().clip("run")));
        frame(0.17f);
        assertAt(shown(saved, "toe.L"), source, "toe.L");
        assertThat(saved.asset().clips()).hasSameSizeAs(source.asset().clips());
    }

    @Test
    void aCrowdStateUpdatesEachEnabledControlOnceAndMakesNoGarbage() {
        KarakuriControl walker = hero(), idler = hero();
        for (KarakuriControl each : List.of(walker, idler)) {
            each.character().mixer().play(Playback.of(each.asset().clip("walk")).looping());
            each.attachmentNode("head");
        }
        CrowdState crowd = new CrowdState();
        crowd.add(scene);
        idler.setEnabled(false);
        crowd.update(0.25f);
        frame(0.25f);
        assertThat(walker.character().mixer().time(walker.asset().clip("walk"))).isEqualTo(0.25);
        assertThat(idler.character().mixer().time(idler.asset().clip("walk"))).isZero();
        assertAt(shown(walker, "toe.L"), walker, "toe.L");

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Runnable frames = () -> {
            for (int frame = 0; frame < 100; frame++) {
                crowd.update(0.01f);
                walker.update(0.01f);
            }
        };
        for (int round = 0; round < 1000; round++) frames.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        frames.run();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isZero();
    }

    @Test
    void anotherModelsRigIsRefusedAndTheModelIsLeftAsItWas() {
        Spatial model = manager.loadModel("hero/hero.glb");
        assertThatThrownBy(() -> KarakuriControl.drive(model, JmeAssets.read3D(manager, "robot.gltf")))
                .hasMessageContaining("an armature of 66 joints");
        assertThat(Scenes.controls(model, AnimComposer.class)).isNotEmpty();
    }

    @Test
    void aFileBesideAModelLoadsThatModelWithItsMachines() {
        KarakuriControl hero = KarakuriControl.load(manager, "hero/hero.karakuri.json");
        assertThat(hero.asset().machine("moves").state("jump").name()).isEqualTo("jump");
        assertThat(hero.getSpatial().getTriangleCount())
                .isEqualTo(hero().getSpatial().getTriangleCount())
                .isPositive();
    }

    @Test
    void aFileThatNamesNoModelIsRefused(@TempDir Path folder) throws IOException {
        Assets.write(hero().asset(), folder.resolve("whole.karakuri.json"));
        manager.registerLocator(folder.toString(), FileLocator.class);
        assertThatThrownBy(() -> KarakuriControl.load(manager, "whole.karakuri.json"))
                .isInstanceOf(AssetLoadException.class)
                .hasMessageContaining("whole.karakuri.json: it names no glTF model");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatTheGameDoesBeforeTheSolveShowsInTheSameFrame(boolean inCrowd) {
        KarakuriControl hero = hero();
        CrowdState crowd = new CrowdState();
        if (inCrowd) crowd.add(scene);
        hero.character().mixer().play(Playback.of(hero.asset().clip("jump")));
        Character3D plain = hero.character().copy();
        int hips = hero.asset().rig().joint("hips");
        Node belt = hero.attachmentNode("hips");
        hero.setBeforeSolve(character -> {
            org.joml.Vector3f at = character.pose().position(hips, new org.joml.Vector3f());
            character.pose().setPosition(hips, at.x, at.y + 1, at.z);
        });
        crowd.update(0.5f);
        frame(0.5f);
        plain.update(0.5);
        assertThat(belt.getWorldTranslation().y)
                .isCloseTo(plain.worldPosition(hips, new org.joml.Vector3f()).y + 1, within(1e-5f));
    }

    @Test
    void aCrowdStateLetsGoOfTheModelsThatAreRemovedAndOfNoOthers() {
        List<KarakuriControl> heroes = List.of(hero(), hero(), hero());
        heroes.forEach(each -> each.character()
                .mixer()
                .play(Playback.of(each.asset().clip("walk")).looping()));
        CrowdState crowd = new CrowdState();
        crowd.add(scene);
        new CrowdState().remove(scene);
        crowd.remove(heroes.get(0).getSpatial());
        crowd.remove(heroes.get(0).getSpatial());
        crowd.update(0.25f);
        crowd.remove(heroes.get(2).getSpatial());
        crowd.update(0.25f);
        assertThat(heroes)
                .extracting(each -> each.character().mixer().time(each.asset().clip("walk")))
                .containsExactly(0.0, 0.5, 0.25);
    }
}
