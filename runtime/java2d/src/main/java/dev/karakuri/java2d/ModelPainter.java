package dev.karakuri.java2d;

import dev.karakuri.characters.Character3D;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.MeshImage;
import dev.karakuri.mesh.MeshMaterial;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Paints a 3D character's meshes on any {@code Graphics2D}, with no GPU: textured, lit from over the viewer's shoulder, with a depth
 * buffer and smooth edges, and with no perspective. An image that cannot be read is drawn in magenta, and gives a warning.
 *
 * <p>Keep one: it holds every image that it has read. For one thread at a time. It allocates as it paints, as Java2D does.
 */
public final class ModelPainter {
    /** Toward the lamp, where y points down and z at the viewer. */
    private static final Vector3fc LAMP = new Vector3f(-0.4f, -0.6f, 0.7f).normalize();

    private static final float AMBIENT = 0.42f, DIRECT = 0.65f;

    /** A large picture is painted in bands of this many pixels. */
    private static final int BAND = 1 << 18;

    private final Images images;
    private final Map<MeshImage, Optional<BufferedImage>> decoded = new HashMap<>();
    private boolean lit = true;

    /** One mesh, posed and laid on the device's pixels. */
    private static final class Projected {
        final float[] vertices;
        final int[] triangles;
        final Surface surface;

        /** The sign of the area of a triangle that shows its front. */
        final double front;

        Projected(float[] vertices, int[] triangles, Surface surface, double front) {
            this.vertices = vertices;
            this.triangles = triangles;
            this.surface = surface;
            this.front = front;
        }
    }

    private ModelPainter(ImageSource source) {
        images = new Images(source);
    }

    /** Makes a painter that reads images from files, as suits a model that was read from a {@code Path}. */
    public static ModelPainter ofFiles() {
        return new ModelPainter(path -> Files.newInputStream(Path.of(path)));
    }

    /** Makes a painter that reads images from elsewhere, such as the class path. */
    public static ModelPainter of(ImageSource source) {
        return new ModelPainter(source);
    }

    /** Says whether surfaces are shaded by the way that they face, as they are at first, or show their plain colours. */
    public void setLit(boolean lit) {
        this.lit = lit;
    }

    /** Lists the images that could not be read. */
    public List<String> warnings() {
        return List.copyOf(images.warnings);
    }

    /**
     * Paints meshes as a character poses them. The graphics' settings are left as they were. If they hold
     * {@link RenderingHints#VALUE_RENDER_SPEED}, edges are not smoothed, which is several times quicker.
     *
     * @param view an affine matrix from the world to the graphics' own x and y, with z toward the viewer
     */
    public void paint(Graphics2D graphics, Character3D character, List<BoundMesh> meshes, Matrix4fc view) {
        AffineTransform t = graphics.getTransform();
        Matrix4f toPixels = new Matrix4f()
                .m00((float) t.getScaleX())
                .m01((float) t.getShearY())
                .m10((float) t.getShearX())
                .m11((float) t.getScaleY())
                .m22((float) Math.sqrt(Math.abs(t.getDeterminant())))
                .m30((float) t.getTranslateX())
                .m31((float) t.getTranslateY())
                .mul(view);
        List<Projected> projected = meshes.stream()
                .sorted(Comparator.comparing(mesh -> mesh.material().blended()))
                .map(mesh -> project(mesh, character, toPixels))
                .toList();
        Graphics2D own = (Graphics2D) graphics.create();
        try {
            own.setTransform(new AffineTransform());
            Rectangle visible = Objects.requireNonNullElse(
                    own.getClipBounds(), own.getDeviceConfiguration().getBounds());
            Rectangle area = boundsOf(projected).createIntersection(visible).getBounds();
            boolean smooth =
                    !RenderingHints.VALUE_RENDER_SPEED.equals(own.getRenderingHint(RenderingHints.KEY_RENDERING));
            int rows = Math.max(1, BAND / Math.max(1, area.width));
            for (int top = area.y; area.width > 0 && top < area.y + area.height; top += rows)
                own.drawImage(
                        band(
                                projected,
                                new Rectangle(area.x, top, area.width, Math.min(rows, area.y + area.height - top)),
                                smooth),
                        area.x,
                        top,
                        null);
        } finally {
            own.dispose();
        }
    }

    private Projected project(BoundMesh bound, Character3D character, Matrix4f toPixels) {
        float[] vertices = new float[DepthCanvas.VERTEX * bound.mesh().vertexCount()],
                uvs = bound.mesh().uvs();
        bound.positionsAndNormals(character, vertices, 0);
        Matrix3f turn = toPixels.normal(new Matrix3f());
        Vector3f point = new Vector3f(), normal = new Vector3f();
        for (int vertex = 0, at = 0; at < vertices.length; vertex++, at += DepthCanvas.VERTEX) {
            toPixels.transformPosition(vertices[at], vertices[at + 1], vertices[at + 2], point);
            turn.transform(vertices[at + 3], vertices[at + 4], vertices[at + 5], normal);
            float facing = normal.lengthSquared() > 0 ? normal.normalize().dot(LAMP) : 0;
            vertices[at + DepthCanvas.X] = point.x;
            vertices[at + DepthCanvas.Y] = point.y;
            vertices[at + DepthCanvas.Z] = point.z;
            vertices[at + DepthCanvas.U] = uvs.length > 0 ? uvs[2 * vertex] : 0;
            vertices[at + DepthCanvas.V] = uvs.length > 0 ? uvs[2 * vertex + 1] : 0;
            vertices[at + DepthCanvas.LIGHT] = lit
                    ? AMBIENT + DIRECT * Math.max(0, bound.material().doubleSided() && normal.z < 0 ? -facing : facing)
                    : 1;
        }
        return new Projected(
                vertices,
                bound.mesh().triangles(),
                surface(bound.material()),
                Math.signum(toPixels.determinant3x3()) * (bound.isReflected(character) ? -1 : 1));
    }

    private Surface surface(MeshMaterial material) {
        MeshImage texture = material.texture();
        if (texture == null) return new Surface(material, null);
        return new Surface(
                material,
                decoded.computeIfAbsent(texture, each -> {
                            String path = each.path();
                            return path != null
                                    ? images.get(path)
                                    : images.of(
                                            "the image of \"" + material.name() + "\"",
                                            Objects.requireNonNull(each.bytes()));
                        })
                        .orElse(null));
    }

    private static Rectangle2D boundsOf(List<Projected> meshes) {
        Vector2f min = new Vector2f(Float.MAX_VALUE), max = new Vector2f(-Float.MAX_VALUE), point = new Vector2f();
        for (Projected mesh : meshes) {
            for (int at = 0; at < mesh.vertices.length; at += DepthCanvas.VERTEX) {
                min.min(point.set(mesh.vertices[at], mesh.vertices[at + 1]));
                max.max(point);
            }
        }
        return new Rectangle2D.Double(min.x, min.y, (double) max.x - min.x, (double) max.y - min.y);
    }

    private static BufferedImage band(List<Projected> meshes, Rectangle area, boolean smooth) {
        DepthCanvas canvas = new DepthCanvas(area, smooth);
        for (Projected mesh : meshes) {
            for (int at = 0; at < mesh.triangles.length; at += 3) {
                int a = mesh.triangles[at] * DepthCanvas.VERTEX,
                        b = mesh.triangles[at + 1] * DepthCanvas.VERTEX,
                        c = mesh.triangles[at + 2] * DepthCanvas.VERTEX;
                if (mesh.surface.material.doubleSided() || DepthCanvas.area(mesh.vertices, a, b, c) * mesh.front > 0)
                    canvas.draw(mesh.vertices, a, b, c, mesh.surface);
            }
        }
        return canvas.image();
    }
}
