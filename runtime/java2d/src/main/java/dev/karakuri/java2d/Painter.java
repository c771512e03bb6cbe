package dev.karakuri.java2d;

import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import dev.karakuri.rig.Rig;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsDevice;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Paints a {@link DrawList} on any {@code Graphics2D}, through its transform and within its clip. An image that cannot
 * be read is drawn as a magenta chequerboard, and gives a warning. Blend modes mix with all that lies behind where the
 * graphics are a {@code BufferedImage}'s, and on a screen only with the list's own entries.
 *
 * <p>Keep one: it holds every image that it has read. For one thread at a time. It allocates as it paints, as Java2D
 * does.
 */
public final class Painter {
    private static final Mesh QUAD =
            Mesh.of(new float[8]).textured(new float[] {0, 0, 1, 0, 1, 1, 0, 1}, 0, 1, 2, 2, 3, 0);
    private static final int LARGEST_SIDE = 8192;

    private final Rasteriser rasteriser = new Rasteriser();
    private final Images images;
    private final Map<Pixels, Texture> textures = new HashMap<>();
    private final Vector4f color = new Vector4f();
    private final Vector3f dark = new Vector3f();
    private float[] positions = {};
    private boolean smooth = true;

    /** All of a picture that bears on its pixels. */
    private record Pixels(String image, @Nullable Region region, OptionalInt colorKey, boolean premultiplied) {}

    private Painter(ImageSource source) {
        images = new Images(source);
    }

    /** Makes a painter that reads images from files, as suits an asset that was read from a {@code Path}. */
    public static Painter ofFiles() {
        return new Painter(path -> Files.newInputStream(Path.of(path)));
    }

    /** Makes a painter that reads images from elsewhere, such as the class path. */
    public static Painter of(ImageSource source) {
        return new Painter(source);
    }

    /** Says whether pictures are filtered, as they are at first, or keep sharp pixels. */
    public void setSmooth(boolean smooth) {
        this.smooth = smooth;
    }

    /** Paints all the entries but the game's own. The graphics' settings are left as they were. */
    public void paint(Graphics2D graphics, DrawList list) {
        paint(graphics, list, 0, list.size());
    }

    /** Paints the entries {@code from} up to {@code to}, so that a game can draw its own between. */
    public void paint(Graphics2D graphics, DrawList list, int from, int to) {
        Objects.checkFromToIndex(from, to, list.size());
        if (graphics.getDeviceConfiguration().getDevice().getType() != GraphicsDevice.TYPE_IMAGE_BUFFER
                && IntStream.range(from, to).anyMatch(entry -> list.blendMode(entry) != BlendMode.NORMAL)) {
            paintThroughImage(graphics, list, from, to);
            return;
        }
        Graphics2D own = (Graphics2D) graphics.create();
        try {
            own.setRenderingHint(
                    RenderingHints.KEY_INTERPOLATION,
                    smooth
                            ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                            : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
            own.setRenderingHint(
                    RenderingHints.KEY_ANTIALIASING,
                    smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
            own.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            float opacity = graphics.getComposite() instanceof AlphaComposite alpha ? alpha.getAlpha() : 1;
            for (int entry = from; entry < to; entry++) {
                if (list.pictureId(entry) != Rig.NONE) paintEntry(own, list, entry, opacity);
            }
        } finally {
            own.dispose();
        }
    }

    private void paintThroughImage(Graphics2D graphics, DrawList list, int from, int to) {
        Graphics2D device = (Graphics2D) graphics.create();
        device.setTransform(new AffineTransform());
        Rectangle2D bounds = null;
        for (int entry = from; entry < to; entry++) {
            for (int i = readPositions(list, entry) - 2; i >= 0; i -= 2) {
                if (bounds == null) bounds = new Rectangle2D.Float(positions[i], positions[i + 1], 0, 0);
                bounds.add(positions[i], positions[i + 1]);
            }
        }
        Rectangle area = bounds == null
                ? new Rectangle()
                : graphics.getTransform()
                        .createTransformedShape(bounds)
                        .getBounds()
                        .intersection(visibleArea(device));
        if (!area.isEmpty()) {
            BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB_PRE);
            Graphics2D inImage = image.createGraphics();
            inImage.translate(-area.x, -area.y);
            inImage.transform(graphics.getTransform());
            paint(inImage, list, from, to);
            inImage.dispose();
            device.drawImage(image, area.x, area.y, null);
        }
        device.dispose();
    }

    /** The pixels that graphics with no transform can reach, or more. */
    static Rectangle visibleArea(Graphics2D device) {
        Rectangle largest = new Rectangle(LARGEST_SIDE, LARGEST_SIDE);
        return Objects.requireNonNullElse(device.getClipBounds(), largest).intersection(largest);
    }

    private int readPositions(DrawList list, int entry) {
        if (positions.length < 2 * list.vertexCount(entry)) positions = new float[2 * list.vertexCount(entry)];
        return list.positions(entry, positions, 0);
    }

    private void paintEntry(Graphics2D graphics, DrawList list, int entry, float opacity) {
        Picture picture = list.picture(list.pictureId(entry));
        Texture texture = textureOf(picture);
        if (list.color(entry, color).w == 0) return;
        list.darkColor(entry, dark);
        BufferedImage image = texture.tinted(rgb(color.x, color.y, color.z), rgb(dark.x, dark.y, dark.z));
        BlendMode mode = list.blendMode(entry);
        graphics.setComposite(
                mode == BlendMode.NORMAL
                        ? AlphaComposite.SrcOver.derive(color.w * opacity)
                        : new BlendComposite(mode, color.w * opacity));
        readPositions(list, entry);
        if (list.isClipped(entry)) {
            rasteriser.paint(
                    graphics,
                    texture,
                    positions,
                    uvsInRegion(list, entry, picture.region()),
                    triangles(list, entry),
                    smooth);
        } else if (picture.mesh() == null && mode == BlendMode.NORMAL) {
            paintQuad(graphics, image, positions);
        } else {
            Mesh mesh = Objects.requireNonNullElse(picture.mesh(), QUAD);
            rasteriser.paint(graphics, texture, positions, mesh.uvs(), mesh.triangles(), smooth);
        }
    }

    /** A list's texture coordinates span the page, but a texture here holds one region, upright. */
    private static float[] uvsInRegion(DrawList list, int entry, @Nullable Region region) {
        float[] uvs = new float[2 * list.vertexCount(entry)];
        list.textureCoordinates(entry, uvs, 0);
        if (region == null) return uvs;
        Vector2f origin = region.toPage(0, 0, new Vector2f());
        Vector2f across = region.toPage(1, 0, new Vector2f()).sub(origin),
                down = region.toPage(0, 1, new Vector2f()).sub(origin);
        Vector2f point = new Vector2f();
        for (int i = 0; i < uvs.length; i += 2) {
            point.set(uvs[i], uvs[i + 1]).sub(origin);
            uvs[i] = point.dot(across) / across.lengthSquared();
            uvs[i + 1] = point.dot(down) / down.lengthSquared();
        }
        return uvs;
    }

    private static int[] triangles(DrawList list, int entry) {
        short[] indices = new short[list.indexCount(entry)];
        list.indices(entry, 0, indices, 0);
        return IntStream.range(0, indices.length).map(i -> indices[i]).toArray();
    }

    private static void paintQuad(Graphics2D graphics, BufferedImage image, float[] corners) {
        int width = image.getWidth(), height = image.getHeight();
        AffineTransform toWorld = new AffineTransform(
                ((double) corners[2] - corners[0]) / width,
                ((double) corners[3] - corners[1]) / width,
                ((double) corners[6] - corners[0]) / height,
                ((double) corners[7] - corners[1]) / height,
                corners[0],
                corners[1]);
        if (width == 1 && height == 1) {
            // Only a shape gets smooth edges.
            graphics.setColor(new Color(image.getRGB(0, 0), true));
            graphics.fill(toWorld.createTransformedShape(new Rectangle(1, 1)));
        } else {
            graphics.drawImage(image, toWorld, null);
        }
    }

    private static int rgb(float red, float green, float blue) {
        return level(red) << 16 | level(green) << 8 | level(blue);
    }

    private static int level(float fraction) {
        return Math.min(0xFF, Math.round(fraction * 0xFF));
    }

    private Texture textureOf(Picture picture) {
        return textures.computeIfAbsent(
                new Pixels(picture.image(), picture.region(), picture.colorKey(), picture.premultiplied()),
                key -> Texture.of(picture, images));
    }

    /** Reads a picture now, as a loading screen would, and returns its size in pixels. */
    public Dimension load(Picture picture) {
        Texture texture = textureOf(picture);
        return new Dimension(texture.width, texture.height);
    }

    /** Forgets every image and warning, so that files which have changed are read again. */
    public void clear() {
        textures.clear();
        images.clear();
    }

    /** Lists the images that could not be used so far, each once and with the cause. */
    public List<String> warnings() {
        return List.copyOf(images.warnings);
    }
}
