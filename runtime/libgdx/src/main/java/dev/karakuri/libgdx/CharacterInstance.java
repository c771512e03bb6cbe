package dev.karakuri.libgdx;

import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.Disposable;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.Character3D;
import dev.karakuri.mesh.BoundMesh;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link ModelInstance} that a character poses. Move it by the character's placement, and leave its own transform alone. Its
 * bounding box holds the posed meshes, so it can be culled by that.
 *
 * <p>For the render thread; a frame allocates nothing. It needs disposing of only if its model has morph targets.
 */
public final class CharacterInstance extends ModelInstance implements Disposable {
    private final GdxModel source;
    private final ModelDriver driver;
    private final List<MorphedPiece.Copy> morphs = new ArrayList<>();
    private final org.joml.Vector3f min = new org.joml.Vector3f(), max = new org.joml.Vector3f();
    private final BoundingBox bounds = new BoundingBox();

    CharacterInstance(GdxModel source, Character3D character) {
        super(source.model());
        this.source = source;
        driver = ModelDriver.of(this, character);
        for (MorphedPiece piece : source.morphed) {
            MorphedPiece.Copy copy = piece.new Copy();
            morphs.add(copy);
            for (NodePart part : getNode(character.rig().jointNames().get(piece.joint)).parts) {
                if (part.meshPart.id.equals(piece.id)) part.meshPart.mesh = copy.mesh;
            }
        }
        pose();
    }

    /** Returns the character, to play clips on, to place and to read. */
    public Character3D character() {
        return driver.character();
    }

    /** Updates the character, and shows its new pose. */
    public void update(double dt) {
        character().update(dt);
        pose();
    }

    /** Shows the character's pose, as after a crowd has updated it. */
    public void pose() {
        driver.pose();
        for (int i = 0; i < morphs.size(); i++) morphs.get(i).morph(character());
    }

    @Override
    public BoundingBox extendBoundingBox(BoundingBox out) {
        min.set(Float.POSITIVE_INFINITY);
        max.set(Float.NEGATIVE_INFINITY);
        List<BoundMesh> meshes = source.asset().meshes();
        for (int i = 0; i < meshes.size(); i++) meshes.get(i).growBounds(character(), min, max);
        return min.x > max.x
                ? out
                : out.ext(bounds.set(bounds.min.set(min.x, min.y, min.z), bounds.max.set(max.x, max.y, max.z)));
    }

    /** Makes an instance of a copy of the character. */
    @Override
    @CheckReturnValue
    public CharacterInstance copy() {
        return source.newInstance(character().copy());
    }

    @Override
    public void dispose() {
        morphs.forEach(copy -> copy.mesh.dispose());
    }
}
