package dev.karakuri.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.PolygonBatch;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Picture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector4f;

/**
 * Draws one {@link DrawList} with a libGDX batch, and owns the textures of its pictures. It works in premultiplied alpha,
 * which the blend modes need. Dark colours would need a shader, and are left out.
 */
public final class ListRenderer implements Disposable {
    private static final int MOST_VERTICES = 2000;
    private static final int COLOR = 2;

    private final Map<String, Texture> images = new HashMap<>();
    private final List<Texture> byPictureId = new ArrayList<>();
    private final float[] vertices = new float[MOST_VERTICES * DrawList.VERTEX_FLOATS];
    private final short[] indices = new short[MOST_VERTICES * 6];
    private final Vector4f color = new Vector4f();

    /** Draws between the batch's {@code begin} and {@code end}, and leaves its blend function changed. */
    public void draw(DrawList list, PolygonBatch batch) {
        while (byPictureId.size() < list.pictureCount()) {
            Picture picture = list.picture(byPictureId.size());
            byPictureId.add(images.computeIfAbsent(picture.image(), image -> load(picture)));
        }
        for (int entry = 0; entry < list.size(); entry++) {
            int floats = list.vertices(entry, vertices, 0);
            list.color(entry, color);
            float premultiplied = Color.toFloatBits(color.x * color.w, color.y * color.w, color.z * color.w, color.w);
            for (int at = COLOR; at < floats; at += DrawList.VERTEX_FLOATS) vertices[at] = premultiplied;
            BlendMode mode = list.blendMode(entry);
            batch.setBlendFunction(
                    mode == BlendMode.MULTIPLY ? GL20.GL_DST_COLOR : GL20.GL_ONE,
                    mode == BlendMode.ADDITIVE
                            ? GL20.GL_ONE
                            : mode == BlendMode.SCREEN ? GL20.GL_ONE_MINUS_SRC_COLOR : GL20.GL_ONE_MINUS_SRC_ALPHA);
            batch.draw(
                    byPictureId.get(list.pictureId(entry)),
                    vertices,
                    0,
                    floats,
                    indices,
                    0,
                    list.indices(entry, 0, indices, 0));
        }
    }

    private static Texture load(Picture picture) {
        boolean plain = picture.plainColor().isPresent();
        Pixmap image =
                plain ? new Pixmap(1, 1, Pixmap.Format.RGBA8888) : new Pixmap(Gdx.files.internal(picture.image()));
        image.setBlending(Pixmap.Blending.None);
        if (plain) image.drawPixel(0, 0, picture.plainColor().getAsInt() << 8 | 0xFF);
        Color pixel = new Color();
        for (int y = 0; y < image.getHeight() && !picture.premultiplied(); y++) {
            for (int x = 0; x < image.getWidth(); x++)
                image.drawPixel(
                        x, y, Color.rgba8888(pixel.set(image.getPixel(x, y)).premultiplyAlpha()));
        }
        Texture texture = new Texture(image);
        image.dispose();
        return texture;
    }

    @Override
    public void dispose() {
        images.values().forEach(Texture::dispose);
    }
}
