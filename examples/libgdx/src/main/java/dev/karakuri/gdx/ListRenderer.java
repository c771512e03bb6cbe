package dev.karakuri.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.PolygonBatch;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.Picture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws one {@link DrawList} with a libGDX batch, and owns the textures of its pictures. */
public final class ListRenderer implements Disposable {
    private static final int MOST_VERTICES = 2000;

    private final Map<String, Texture> images = new HashMap<>();
    private final List<Texture> byPictureId = new ArrayList<>();
    private final float[] vertices = new float[MOST_VERTICES * DrawList.VERTEX_FLOATS];
    private final short[] indices = new short[MOST_VERTICES * 6];

    /** Draws between the batch's {@code begin} and {@code end}. */
    public void draw(DrawList list, PolygonBatch batch) {
        while (byPictureId.size() < list.pictureCount()) {
            Picture picture = list.picture(byPictureId.size());
            byPictureId.add(images.computeIfAbsent(picture.image(), image -> load(picture)));
        }
        for (int entry = 0; entry < list.size(); entry++) {
            batch.draw(
                    byPictureId.get(list.pictureId(entry)),
                    vertices,
                    0,
                    list.vertices(entry, vertices, 0),
                    indices,
                    0,
                    list.indices(entry, 0, indices, 0));
        }
    }

    private static Texture load(Picture picture) {
        if (picture.plainColor().isEmpty()) return new Texture(Gdx.files.internal(picture.image()));
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, picture.plainColor().getAsInt() << 8 | 0xFF);
        return new Texture(pixel);
    }

    @Override
    public void dispose() {
        images.values().forEach(Texture::dispose);
    }
}
