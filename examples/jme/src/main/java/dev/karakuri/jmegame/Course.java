package dev.karakuri.jmegame;

import com.jme3.asset.AssetManager;
import com.jme3.collision.CollisionResult;
import com.jme3.collision.CollisionResults;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import org.jspecify.annotations.Nullable;

/** The ground that the hero walks on. Along z, a floor leads to stairs, a landing, a slope and a terrace. */
final class Course {
    static final int STAIRS = 5;
    static final float FIRST_STAIR = 1.8f, TREAD = 0.45f, RISER = 0.15f;
    static final float SLOPE_START = 4.8f, SLOPE_END = 7.8f, GRADE = 0.3f, END = 11;
    private static final float HALF_WIDTH = 1.2f, THICKNESS = 0.5f;

    final Node node = new Node("course");
    private final AssetManager assets;
    private final Ray ray = new Ray(new Vector3f(), new Vector3f(0, -1, 0));
    private final CollisionResults hits = new CollisionResults();

    Course(AssetManager assets) {
        this.assets = assets;
        ColorRGBA grass = new ColorRGBA(0.2f, 0.33f, 0.16f, 1), stone = new ColorRGBA(0.5f, 0.45f, 0.38f, 1);
        block(8, 0, -4, END + 2, grass);
        for (int stair = 0; stair < STAIRS; stair++) {
            float start = FIRST_STAIR + stair * TREAD, end = stair == STAIRS - 1 ? SLOPE_START : start + TREAD;
            block(HALF_WIDTH, (stair + 1) * RISER, start, end, stone.mult(stair % 2 == 0 ? 1 : 0.8f));
        }
        float landing = STAIRS * RISER, run = SLOPE_END - SLOPE_START;
        block(HALF_WIDTH, landing + run * GRADE, SLOPE_END, END, stone);
        // The slope is a slab that is tipped about its upper edge at the landing.
        float halfLength = run * FastMath.sqrt(1 + GRADE * GRADE) / 2;
        Node hinge = new Node("slope");
        hinge.attachChild(box(HALF_WIDTH - 0.01f, 2 * THICKNESS, halfLength, stone.mult(0.8f))
                .move(0, -2 * THICKNESS, halfLength));
        node.attachChild(hinge.rotate(-FastMath.atan(GRADE), 0, 0).move(0, landing, SLOPE_START));
        node.updateGeometricState();
    }

    private void block(float halfWidth, float top, float start, float end, ColorRGBA color) {
        float halfHeight = (top + THICKNESS) / 2;
        node.attachChild(
                box(halfWidth, halfHeight, (end - start) / 2, color).move(0, top - halfHeight, (start + end) / 2));
    }

    private Geometry box(float halfX, float halfY, float halfZ, ColorRGBA color) {
        Material material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", color);
        Geometry box = new Geometry("block", new Box(halfX, halfY, halfZ));
        box.setMaterial(material);
        return box;
    }

    /** Casts a ray down from the sky, and returns what it meets first, or null past the edge of the world. */
    @Nullable
    CollisionResult groundAt(float x, float z) {
        hits.clear();
        ray.getOrigin().set(x, 10, z);
        node.collideWith(ray, hits);
        return hits.getClosestCollision();
    }
}
