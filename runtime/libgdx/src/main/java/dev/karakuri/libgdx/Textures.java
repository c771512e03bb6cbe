package dev.karakuri.libgdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FileTextureData;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes textures from pixels that can be made again, as they must be when Android loses its GL context. */
final class Textures {
    private Textures() {}

    static Texture managed(Supplier<Pixmap> pixels, boolean mipMaps) {
        Pixmap first = pixels.get();
        return new Texture(new FileTextureData(null, first, null, mipMaps) {
            private @Nullable Pixmap ready = first;

            @Override
            public boolean isPrepared() {
                return ready != null;
            }

            @Override
            public void prepare() {
                ready = pixels.get();
            }

            @Override
            public Pixmap consumePixmap() {
                Pixmap given = Objects.requireNonNull(ready);
                ready = null;
                return given;
            }
        });
    }
}
