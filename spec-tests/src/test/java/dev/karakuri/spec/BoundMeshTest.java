package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.Mesh3D;
import dev.karakuri.mesh.MeshMaterial;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.spec.arbitrary.Sketches;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import net.jqwik.api.ForAll;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Meshes are morphed, skinned and bounded on the CPU. */
class BoundMeshTest implements Sketches {
    private static final float[] NONE = {};

    /** A shoulder at the origin with one morph target, and an elbow at x = 1. */
    private final Rig3D rig = Rig3D.builder()
            .joint(Joint3D.named("shoulder").morphWeights(0))
            .joint(Joint3D.named("elbow").under("shoulder").at(1, 0, 0))
            .skin(Skin.of(
                    "arm", List.of("shoulder", "elbow"), List.of(new Matrix4f(), new Matrix4f().translation(-1, 0, 0))))
            .build();

    /** The first vertex follows the shoulder, the second the elbow, and the third both alike. */
    private final Mesh3D sleeve = Mesh3D.builder(new float[] {0, 0, 0, 2, 0, 0, 1, 1, 0}, new int[] {0, 1, 2})
            .skinned(2, new int[] {0, 1, 0, 1, 0, 1}, new float[] {1, 0, 0, 7, 3, 3})
            .morph(new float[] {0, 0, 0, 4, 0, 0, 0, 0, 0}, NONE)
            .build();

    private final BoundMesh arm = BoundMesh.skinned(rig, sleeve, MeshMaterial.PLAIN, 0, 0);
    private final Character3D character = Character3D.of(rig);

    private static float[] posed(BoundMesh mesh, Character3D character) {
        float[] vertices = new float[6 * mesh.mesh().vertexCount()];
        mesh.positionsAndNormals(character, vertices, 0);
        return vertices;
    }

    @Test
    void verticesAreMorphedAndThenFollowTheirJointsByWeight() {
        Space.setAngle(character, "elbow", 90);
        character.base().setMorphWeight(0, 0, 0.5f);
        character.placement().setPosition(0, 0, 5);
        FloatBuffer buffer = FloatBuffer.allocate(9);
        arm.positions(character, buffer);
        Space.assertClose(buffer.array(), new float[] {0, 0, 5, 1, 3, 5, 0.5f, 0.5f, 5}, 1e-5f);
        assertThat(buffer.hasRemaining()).isFalse();
    }

    @Test
    void normalsStayAcrossTheSurfaceUnderUnevenScaleAndMirroring() {
        Mesh3D ramp = Mesh3D.builder(new float[] {1, 0, 0, 0, 1, 0, 1, 0, 1}, new int[] {0, 1, 2})
                .build();
        character.base().setScale(1, 4, 3, 1);
        character.placement().setMirrored(true);
        float[] vertices = posed(BoundMesh.rigid(rig, ramp, MeshMaterial.PLAIN, 1), character);
        Space.assertClose(Arrays.copyOf(vertices, 6), new float[] {-5, 0, 0, -0.6f, 0.8f, 0}, 1e-5f);
    }

    @Seeded
    void boundsHoldThePosedMesh(
            @ForAll("turns") Point shoulder, @ForAll("turns") Point elbow, @ForAll("fractions") float morph) {
        character.base().setRotation(0, shoulder.rotation());
        character.base().setRotation(1, elbow.rotation());
        character.base().setMorphWeight(0, 0, 2 * morph - 1);
        for (BoundMesh mesh : List.of(arm, BoundMesh.rigid(rig, sleeve, MeshMaterial.PLAIN, 0))) {
            Vector3f min = new Vector3f(Float.POSITIVE_INFINITY), max = new Vector3f(Float.NEGATIVE_INFINITY);
            mesh.growBounds(character, min, max);
            float[] vertices = posed(mesh, character);
            for (int i = 0; i < vertices.length; i++) {
                if (i % 6 < 3) assertThat(vertices[i]).isBetween(min.get(i % 6), max.get(i % 6));
            }
            assertThat(min.distance(max)).isLessThan(4 + 25 * Math.abs(2 * morph - 1) + 3);
        }
    }

    @Test
    void aRigidMeshCanBeDrawnFromTheBodysPalette() {
        Asset3D model = Asset3D.of(rig, List.of())
                .withMeshes(List.of(arm, BoundMesh.rigid(rig, sleeve, MeshMaterial.PLAIN, 0)));
        Asset3D one = model.withRigidMeshesSkinned();
        Character3D other = one.newCharacter();
        for (Character3D each : List.of(character, other)) {
            Space.setAngle(each, "shoulder", 30);
            Space.setAngle(each, "elbow", 50);
        }
        assertThat(one.rig().skins().get(0).joints()).containsExactly("shoulder", "elbow", "shoulder");
        for (int mesh = 0; mesh < 2; mesh++) {
            assertThat(one.meshes().get(mesh).skin()).isZero();
            Space.assertClose(
                    posed(one.meshes().get(mesh), other), posed(model.meshes().get(mesh), character), 1e-5f);
        }
    }

    @Test
    void posingAndBoundingMakeNoGarbage() {
        FloatBuffer buffer = FloatBuffer.allocate(18);
        Vector3f min = new Vector3f(), max = new Vector3f();
        IntConsumer frame = number -> {
            character.frame();
            arm.positionsAndNormals(character, buffer.clear());
            arm.growBounds(character, min, max);
        };
        Garbage.of(10, frame);
        assertThat(Garbage.onceCompiled(100, frame)).isZero();
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> Mesh3D.builder(new float[9], new int[] {0, 1, 3}))
                .hasMessage("a triangle's vertex must be from 0 to 2, but is 3");
        assertThatThrownBy(() -> sleeve.toBuilder().uvs(new float[5]))
                .hasMessageContaining("3 vertices need 2 numbers each");
        assertThatThrownBy(() -> BoundMesh.rigid(rig, sleeve, MeshMaterial.PLAIN, 1))
                .hasMessageContaining("\"elbow\" has 0 weights");
        assertThatThrownBy(() -> arm.positions(Character3D.of(rig.toBuilder().build()), new float[9], 0))
                .hasMessageContaining("another rig");
    }
}
