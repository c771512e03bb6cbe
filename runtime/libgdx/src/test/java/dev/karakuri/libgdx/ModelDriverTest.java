package dev.karakuri.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodeAnimation;
import com.badlogic.gdx.graphics.g3d.model.NodeKeyframe;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ArrayMap;
import com.sun.management.ThreadMXBean;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mix.Playback;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** All that needs no display. */
class ModelDriverTest {
    /** A hip with a knee above it, in a clip that carries the hip along x; and a part that the knee deforms. */
    private static Model leg() {
        Model model = new Model();
        Node hip = new Node(), knee = new Node();
        hip.id = "hip";
        knee.id = "knee";
        knee.translation.y = 1;
        hip.addChild(knee);
        model.nodes.add(hip);
        NodePart part = new NodePart(new MeshPart(), new Material());
        part.invBoneBindTransforms = new ArrayMap<>(Node.class, Matrix4.class);
        part.invBoneBindTransforms.put(knee, new Matrix4().setToTranslation(0, -1, 0));
        part.bones = new Matrix4[] {new Matrix4()};
        hip.parts.add(part);
        NodeAnimation keys = new NodeAnimation();
        keys.node = hip;
        keys.translation = new Array<>();
        keys.translation.add(new NodeKeyframe<>(0, new Vector3()), new NodeKeyframe<>(1, new Vector3(10, 0, 0)));
        var slide = new com.badlogic.gdx.graphics.g3d.model.Animation();
        slide.id = "slide";
        slide.duration = 1;
        slide.nodeAnimations.add(keys);
        model.animations.add(slide);
        return model;
    }

    private final Model model = leg();
    private final Asset3D asset = GdxAssets.of(model);
    private final ModelInstance instance = new ModelInstance(model);
    private final Character3D character = asset.newCharacter();
    private final ModelDriver driver = ModelDriver.of(instance, character);

    @Test
    void anotherLoadersModelIsPosedByItsOwnClipAndItsCopiesAreNot() {
        ModelInstance other = new ModelInstance(model);
        character.mixer().play(Playback.of(asset.clip("slide")));
        character.base().rotate(1, 90, 0, 0, 1);
        character.update(0.5);
        driver.pose();
        Vector3 toe = new Vector3(0, 2, 0).mul(instance.getNode("hip").parts.first().bones[0]);
        assertThat(toe.dst(4, 1, 0)).isCloseTo(0, within(1e-5f));
        assertThat(other.getNode("hip").parts.first().bones[0].val).isEqualTo(new Matrix4().val);
    }

    @Test
    void aFrameMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        character.mixer().play(Playback.of(asset.clip("slide")).looping());
        Runnable frames = () -> {
            for (int frame = 0; frame < 100; frame++) {
                character.frame();
                driver.pose();
            }
        };
        for (int warmUp = 0; warmUp < 2000; warmUp++) frames.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        frames.run();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 24})
    void aLargeSkinIsSplitIntoPiecesThatTheShaderTakes(int mostBones) throws IOException {
        for (BoundMesh mesh : Assets.reader()
                .meshes(true)
                .read3D(Path.of("../../examples/samples/assets/hero/hero.glb"))
                .meshes()) {
            List<MeshPiece> pieces = MeshPiece.split(mesh, mostBones);
            assertThat(pieces).allMatch(piece -> piece.bones.size() <= mostBones);
            assertThat(pieces.stream().mapToInt(piece -> piece.indices().length).sum())
                    .isEqualTo(mesh.mesh().triangles().length);
            if (mesh.material().name().equals("wood")) assertThat(pieces).hasSizeGreaterThan(1);
        }
    }
}
