package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.rig.Rig3D;
import java.nio.FloatBuffer;
import java.util.List;

/** Draws a mesh that the GPU skins from a character's palette, three rows a joint. */
final class SkinnedMesh implements Disposable {
    private static final String VERTEX_SHADER = """
            attribute vec3 a_position;
            attribute vec3 a_jointsAndShade;
            uniform vec4 u_palette[ROWS];
            uniform mat4 u_camera;
            varying float v_shade;

            vec3 follow(float joint) {
                int row = 3 * int(joint);
                vec4 rest = vec4(a_position, 1.0);
                return vec3(dot(u_palette[row], rest), dot(u_palette[row + 1], rest), dot(u_palette[row + 2], rest));
            }

            void main() {
                v_shade = a_jointsAndShade.z;
                gl_Position = u_camera * vec4(0.5 * (follow(a_jointsAndShade.x) + follow(a_jointsAndShade.y)), 1.0);
            }
            """;
    private static final String FRAGMENT_SHADER = """
            varying float v_shade;

            void main() {
                gl_FragColor = vec4(v_shade, 0.6 * v_shade, 0.0, 1.0);
            }
            """;

    private final Mesh mesh;
    private final ShaderProgram shader;
    private final float[] palette;

    SkinnedMesh(Rig3D rig, List<Limbs.Vertex> triangles) {
        palette = new float[rig.skins().get(0).joints().size() * MatrixLayout.ROWS_3X4.floats()];
        shader = new ShaderProgram("#define ROWS " + palette.length / 4 + "\n" + VERTEX_SHADER, FRAGMENT_SHADER);
        if (!shader.isCompiled()) throw new IllegalStateException(shader.getLog());
        mesh = new Mesh(
                true,
                triangles.size(),
                0,
                VertexAttribute.Position(),
                new VertexAttribute(VertexAttributes.Usage.Generic, 3, "a_jointsAndShade"));
        FloatBuffer floats = FloatBuffer.allocate(triangles.size() * mesh.getVertexSize() / Float.BYTES);
        for (Limbs.Vertex vertex : triangles) {
            floats.put(vertex.position().x)
                    .put(vertex.position().y)
                    .put(vertex.position().z)
                    .put((float) vertex.first())
                    .put((float) vertex.second())
                    .put(vertex.shade());
        }
        mesh.setVertices(floats.array());
    }

    void draw(Character3D character, Matrix4 camera) {
        character.palette(0, MatrixLayout.ROWS_3X4, palette, 0);
        shader.bind();
        shader.setUniformMatrix("u_camera", camera);
        shader.setUniform4fv("u_palette[0]", palette, 0, palette.length);
        mesh.render(shader, GL20.GL_TRIANGLES);
    }

    @Override
    public void dispose() {
        mesh.dispose();
        shader.dispose();
    }
}
