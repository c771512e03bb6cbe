package dev.karakuri.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.resolvers.InternalFileHandleResolver;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws {@link DrawList}s, with their blend modes and both tints, in as few draw calls as their textures and modes allow. It loads
 * each picture's image when it first meets it, and owns those textures.
 *
 * <p>For the render thread. It allocates only to grow, and when it first meets a list or a picture.
 */
public final class DrawListRenderer implements Disposable {
    private static final String VERTEX_SHADER = """
        attribute vec4 a_position;
        attribute vec4 a_color;
        attribute vec2 a_texCoord0;
        attribute vec4 a_dark;
        uniform mat4 u_projection;
        varying vec4 v_color;
        varying vec2 v_uv;
        varying vec3 v_dark;

        void main() {
            // A packed opacity has lost its lowest bit.
            v_color = vec4(a_color.rgb, a_color.a * (255.0 / 254.0));
            v_uv = a_texCoord0;
            v_dark = a_dark.rgb;
            gl_Position = u_projection * a_position;
        }
        """;

    private static final String FRAGMENT_SHADER = """
        #ifdef GL_ES
        precision mediump float;
        #endif
        uniform sampler2D u_texture;
        varying vec4 v_color;
        varying vec2 v_uv;
        varying vec3 v_dark;

        void main() {
            vec4 texel = texture2D(u_texture, v_uv);
            gl_FragColor = vec4(texel.rgb * v_color.rgb + (texel.a - texel.rgb) * v_dark, texel.a) * v_color.a;
        }
        """;

    /** A vertex is the list's own, and then the dark colour. */
    private static final int VERTEX = DrawList.VERTEX_FLOATS + 1;

    private static final int FIRST_VERTICES = 4096, FIRST_INDICES = 3 * FIRST_VERTICES;

    private final Pages pages;
    private final Map<DrawList, List<Texture>> byPictureId = new WeakHashMap<>();
    private final ShaderProgram shader = new ShaderProgram(VERTEX_SHADER, FRAGMENT_SHADER);
    private final org.joml.Vector3f dark = new org.joml.Vector3f();

    private float[] own = new float[FIRST_VERTICES * DrawList.VERTEX_FLOATS],
            vertices = new float[FIRST_VERTICES * VERTEX];
    private short[] indices = new short[FIRST_INDICES];
    private Mesh mesh = newMesh(FIRST_VERTICES, FIRST_INDICES);

    /** What waits to be drawn. */
    private int vertexCount, indexCount;

    private @Nullable Texture texture;
    private BlendMode mode = BlendMode.NORMAL;

    /** Makes a renderer that finds images among the game's internal files. */
    public DrawListRenderer() {
        this(new InternalFileHandleResolver());
    }

    /** Makes a renderer that finds images elsewhere. */
    public DrawListRenderer(FileHandleResolver files) {
        pages = new Pages(files);
        if (!shader.isCompiled()) throw new GdxRuntimeException(shader.getLog());
    }

    private static Mesh newMesh(int vertices, int indices) {
        return new Mesh(
                false,
                vertices,
                indices,
                new VertexAttribute(VertexAttributes.Usage.Position, 2, ShaderProgram.POSITION_ATTRIBUTE),
                VertexAttribute.ColorPacked(),
                VertexAttribute.TexCoords(0),
                new VertexAttribute(VertexAttributes.Usage.ColorPacked, 4, "a_dark"));
    }

    /** Says whether pictures are filtered, as they are at first, or keep sharp pixels. */
    public void setSmooth(boolean smooth) {
        pages.setFilter(smooth ? Texture.TextureFilter.Linear : Texture.TextureFilter.Nearest);
    }

    /** Loads a rig's images now, as on a loading screen, and gives them their ids in a list. */
    public void load(DrawList list, Rig2D rig) {
        list.register(rig);
        texturesOf(list);
    }

    /** Draws all the entries but the game's own. Call it outside any batch's {@code begin} and {@code end}. */
    public void draw(DrawList list, Matrix4 projection) {
        draw(list, projection, owner -> {});
    }

    /**
     * Draws all the entries. Blending is left off, and depth writing on, as libGDX's batches leave them.
     *
     * @param game draws an entry of the game's own, given its owner. All behind it has been drawn by then, and it must end any batch
     *     that it begins.
     */
    public void draw(DrawList list, Matrix4 projection, Consumer<Object> game) {
        List<Texture> textures = texturesOf(list);
        for (int entry = 0; entry < list.size(); entry++) {
            if (list.pictureId(entry) == Rig.NONE) {
                flush(projection);
                game.accept(list.owner(entry));
                continue;
            }
            Texture next = textures.get(list.pictureId(entry));
            boolean fits = (vertexCount + list.vertexCount(entry)) * VERTEX <= vertices.length
                    && indexCount + list.indexCount(entry) <= indices.length;
            if (!fits || next != texture || list.blendMode(entry) != mode) flush(projection);
            texture = next;
            mode = list.blendMode(entry);
            append(list, entry);
        }
        flush(projection);
    }

    private List<Texture> texturesOf(DrawList list) {
        List<Texture> textures = byPictureId.computeIfAbsent(list, unused -> new ArrayList<>());
        while (textures.size() < list.pictureCount()) textures.add(pages.of(list.picture(textures.size())));
        return textures;
    }

    private void append(DrawList list, int entry) {
        int count = list.vertexCount(entry);
        if (count * VERTEX > vertices.length || list.indexCount(entry) > indices.length)
            grow(Math.max(count, vertices.length / VERTEX), Math.max(list.indexCount(entry), indices.length));
        indexCount = list.indices(entry, vertexCount, indices, indexCount);
        list.vertices(entry, own, 0);
        list.darkColor(entry, dark);
        float packedDark = Color.toFloatBits(
                MathUtils.clamp(dark.x, 0, 1), MathUtils.clamp(dark.y, 0, 1), MathUtils.clamp(dark.z, 0, 1), 0f);
        for (int vertex = 0; vertex < count; vertex++, vertexCount++) {
            System.arraycopy(
                    own, vertex * DrawList.VERTEX_FLOATS, vertices, vertexCount * VERTEX, DrawList.VERTEX_FLOATS);
            vertices[vertexCount * VERTEX + DrawList.VERTEX_FLOATS] = packedDark;
        }
    }

    private void grow(int mostVertices, int mostIndices) {
        own = new float[mostVertices * DrawList.VERTEX_FLOATS];
        vertices = new float[mostVertices * VERTEX];
        indices = new short[mostIndices];
        mesh.dispose();
        mesh = newMesh(mostVertices, mostIndices);
    }

    private void flush(Matrix4 projection) {
        if (texture != null && indexCount > 0) {
            GL20 gl = Gdx.gl;
            gl.glDepthMask(false);
            gl.glEnable(GL20.GL_BLEND);
            gl.glBlendFuncSeparate(
                    mode == BlendMode.MULTIPLY ? GL20.GL_DST_COLOR : GL20.GL_ONE,
                    mode == BlendMode.ADDITIVE
                            ? GL20.GL_ONE
                            : mode == BlendMode.SCREEN ? GL20.GL_ONE_MINUS_SRC_COLOR : GL20.GL_ONE_MINUS_SRC_ALPHA,
                    GL20.GL_ONE,
                    GL20.GL_ONE_MINUS_SRC_ALPHA);
            texture.bind(0);
            shader.bind();
            shader.setUniformMatrix("u_projection", projection);
            shader.setUniformi("u_texture", 0);
            mesh.setVertices(vertices, 0, vertexCount * VERTEX)
                    .setIndices(indices, 0, indexCount)
                    .render(shader, GL20.GL_TRIANGLES);
            gl.glDisable(GL20.GL_BLEND);
            gl.glDepthMask(true);
        }
        vertexCount = 0;
        indexCount = 0;
    }

    @Override
    public void dispose() {
        pages.dispose();
        byPictureId.clear();
        mesh.dispose();
        shader.dispose();
    }
}
