package dev.karakuri.libgdx;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import dev.karakuri.mesh.MeshImage;
import dev.karakuri.mesh.MeshMaterial;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector4f;

/** Makes libGDX's materials from ours, and loads each image once. */
final class Materials {
    private final Model model;
    private final FileHandleResolver files;
    private final Map<MeshMaterial, Material> made = new HashMap<>();
    private final Map<MeshImage, Texture> textures = new HashMap<>();

    Materials(Model model, FileHandleResolver files) {
        this.model = model;
        this.files = files;
    }

    Material of(MeshMaterial own) {
        return made.computeIfAbsent(own, this::make);
    }

    private Material make(MeshMaterial own) {
        Vector4f color = own.color();
        Material material = new Material(
                own.name(),
                ColorAttribute.createDiffuse(toSrgb(color.x), toSrgb(color.y), toSrgb(color.z), 1),
                IntAttribute.createCullFace(own.doubleSided() ? GL20.GL_NONE : GL20.GL_BACK));
        // The shader tests the opacity only of a material that has a blending attribute.
        if (own.blended() || own.cutoff() > 0) material.set(new BlendingAttribute(own.blended(), color.w));
        if (own.cutoff() > 0) material.set(FloatAttribute.createAlphaTest(own.cutoff()));
        MeshImage image = own.texture();
        if (image != null)
            material.set(
                    TextureAttribute.createDiffuse(textures.computeIfAbsent(image, each -> load(each, own.smooth()))));
        model.materials.add(material);
        return material;
    }

    /** The default shader works in sRGB throughout. */
    private static float toSrgb(float linear) {
        return (float) (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    private Texture load(MeshImage image, boolean smooth) {
        Texture texture = Textures.managed(
                () -> {
                    byte[] bytes = image.bytes();
                    return bytes == null ? new Pixmap(files.resolve(image.path())) : new Pixmap(bytes, 0, bytes.length);
                },
                true);
        texture.setFilter(
                Texture.TextureFilter.MipMapLinearLinear,
                smooth ? Texture.TextureFilter.Linear : Texture.TextureFilter.Nearest);
        texture.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
        model.manageDisposable(texture);
        return texture;
    }
}
