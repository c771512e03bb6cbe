package dev.karakuri.libgdx;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.rig.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/** The textures of 2D pictures, premultiplied and with their colour keys cut out. Each is loaded once. */
final class Pages implements Disposable {
    private static final int RGBA = 4, FULL = 0xFF;

    private final FileHandleResolver files;
    private final Map<Page, Texture> byPage = new HashMap<>();
    private Texture.TextureFilter filter = Texture.TextureFilter.Linear;

    /** All of a picture that bears on its texture. */
    private record Page(String image, OptionalInt colorKey, boolean premultiplied) {}

    Pages(FileHandleResolver files) {
        this.files = files;
    }

    void setFilter(Texture.TextureFilter filter) {
        this.filter = filter;
        byPage.values().forEach(texture -> texture.setFilter(filter, filter));
    }

    Texture of(Picture picture) {
        return byPage.computeIfAbsent(new Page(picture.image(), picture.colorKey(), picture.premultiplied()), page -> {
            Texture texture = Textures.managed(() -> pixels(picture), false);
            texture.setFilter(filter, filter);
            return texture;
        });
    }

    private Pixmap pixels(Picture picture) {
        if (picture.plainColor().isEmpty()) return prepared(new Pixmap(files.resolve(picture.image())), picture);
        Pixmap plain = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        plain.drawPixel(0, 0, picture.plainColor().getAsInt() << Byte.SIZE | FULL);
        return plain;
    }

    private static Pixmap prepared(Pixmap file, Picture picture) {
        Pixmap image = new Pixmap(file.getWidth(), file.getHeight(), Pixmap.Format.RGBA8888);
        image.setBlending(Pixmap.Blending.None);
        image.drawPixmap(file, 0, 0);
        file.dispose();
        ByteBuffer pixels = image.getPixels().duplicate().order(ByteOrder.BIG_ENDIAN);
        int key = picture.colorKey().orElse(-1);
        for (int at = 0; at < pixels.limit(); at += RGBA) {
            int rgba = pixels.getInt(at), alpha = rgba & FULL;
            if (rgba >>> Byte.SIZE == key) pixels.putInt(at, 0);
            else if (!picture.premultiplied()) {
                for (int i = at; i < at + RGBA - 1; i++)
                    pixels.put(i, (byte) (((pixels.get(i) & FULL) * alpha + FULL / 2) / FULL));
            }
        }
        return image;
    }

    @Override
    public void dispose() {
        byPage.values().forEach(Texture::dispose);
        byPage.clear();
    }
}
