package dev.karakuri.characters.internal;

import dev.karakuri.rig.Box;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.DrivenPose;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.PoseCurve;
import dev.karakuri.rig.Region;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Sequence;
import dev.karakuri.rig.Skin;
import dev.karakuri.rig.Spline;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.ConstraintSpec;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Adds a rig to a {@link Fingerprint}: all of it but the folders of its images, which differ between machines. */
final class RigFingerprint {
    private static final int MATRIX_FLOATS = 16;

    private final Fingerprint print;

    RigFingerprint(Fingerprint print) {
        this.print = print;
    }

    void rig(Rig rig) {
        print.text(rig instanceof Rig2D ? "2D rig" : "3D rig");
        print.each(rig.jointNames(), print::text);
        for (int joint = 0; joint < rig.jointCount(); joint++) print.whole(rig.parent(joint));
        print.each(((CompiledRig) rig).constraints.specs, this::constraint);
        // The code of a game's own modifier cannot be hashed, but how much it remembers can.
        wholes(((CompiledRig) rig).constraints.slots);
        if (rig instanceof Rig2D figure) figure(figure);
        else skeleton((Rig3D) rig);
    }

    private void constraint(ConstraintSpec spec) {
        print.text(spec.kind());
        print.text(spec.constraint().name());
        print.each(spec.constraint().joints(), print::text);
        print.text(spec.constraint().target());
        print.text(spec.pole());
        print.each(spec.anchors(), print::text);
        print.each(spec.numbers(), print::number);
        if (spec.constraint() instanceof PathFollow2D follow) print.text(follow.part());
        if (spec.constraint() instanceof DrivenPose driven) print.each(driven.curves(), this::curve);
    }

    private void curve(PoseCurve curve) {
        print.text(curve.target());
        print.text(curve.property().name());
        print.numbers(curve.times());
        print.numbers(curve.values());
        curve.pictures().forEach(print::text);
    }

    private void skeleton(Rig3D rig) {
        for (int index = 0; index < rig.jointCount(); index++) {
            Joint3D joint = rig.restJoint(index);
            Quaternionf rotation = joint.rotation();
            vector(joint.position());
            print.numbers(rotation.x, rotation.y, rotation.z, rotation.w);
            vector(joint.scale());
            print.numbers(joint.morphWeights());
        }
        print.each(rig.skins(), this::skin);
    }

    private void skin(Skin skin) {
        print.each(skin.joints(), print::text);
        for (int entry = 0; entry < skin.joints().size(); entry++)
            print.numbers(skin.inverseBind(entry, new Matrix4f()).get(new float[MATRIX_FLOATS]));
    }

    private void figure(Rig2D rig) {
        Vector2d start = rig.start(new Vector2d());
        print.precise(start.x);
        print.precise(start.y);
        print.flag(rig.yUp());
        print.flag(rig.shearing());
        box(rig.hitbox());
        print.number(rig.hitboxAngle());
        for (int index = 0; index < rig.jointCount(); index++) joint(rig.restJoint(index));
        print.each(rig.parts(), this::part);
        print.each(rig.outfits(), this::outfit);
    }

    private void joint(Joint2D joint) {
        print.numbers(
                joint.x(), joint.y(), joint.angle(), joint.scaleX(), joint.scaleY(), joint.shearX(), joint.shearY());
        print.text(joint.inherit().name());
        print.flag(joint.pinned());
    }

    private void part(Part part) {
        print.text(part.name());
        print.text(part.joint());
        box(part.box());
        vector(part.color());
        print.optional(part.darkColor(), this::vector);
        print.text(part.blendMode().name());
        print.numbers(part.opacity(), part.depth());
        print.flag(part.flipped());
        print.text(part.showing());
        pictures(part.pictures());
    }

    private void outfit(Outfit outfit) {
        print.text(outfit.name());
        print.each(outfit.joints(), print::text);
        print.each(outfit.constraints(), print::text);
        print.each(outfit.pictures().keySet(), print::text);
        outfit.pictures().values().forEach(this::pictures);
    }

    private void pictures(Map<String, Picture> pictures) {
        print.each(pictures.keySet(), print::text);
        pictures.values().forEach(this::picture);
    }

    private void picture(Picture picture) {
        Vector4f tint = picture.tint();
        print.flag(picture.isHitShape());
        Spline path = picture.path();
        if (path != null) {
            print.flag(path.closed());
            print.flag(path.constantSpeed());
            print.numbers(path.distances());
        }
        print.text(withoutFolder(picture.name()));
        print.text(withoutFolder(picture.image()));
        print.optional(picture.region(), this::region);
        print.optional(picture.box(), this::box);
        print.optional(picture.mesh(), this::mesh);
        print.numbers(tint.x, tint.y, tint.z, tint.w);
        print.flag(picture.premultiplied());
        print.whole(picture.colorKey().orElse(Rig.NONE));
        Clipping clipping = picture.clipping();
        if (clipping != null) {
            print.text(clipping.lastPart());
            print.flag(clipping.inverse());
        }
        Sequence sequence = picture.sequence();
        if (sequence != null) {
            print.text(sequence.name());
            print.whole(sequence.restFrame());
            print.each(sequence.frames(), this::picture);
        }
    }

    /** A picture's name is its image's path until it is given another, so that needs this too. */
    private static String withoutFolder(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private void region(Region region) {
        wholes(region.x(), region.y(), region.width(), region.height(), region.quarterTurns());
        wholes(region.pageWidth(), region.pageHeight());
    }

    private void mesh(Mesh mesh) {
        print.numbers(mesh.vertices());
        print.each(mesh.influences(), vertex -> print.each(vertex, this::influence));
        print.numbers(mesh.uvs());
        wholes(mesh.triangles());
        print.text(mesh.deformedBy());
    }

    private void influence(Mesh.Influence influence) {
        print.text(influence.joint());
        print.numbers(influence.x(), influence.y(), influence.weight());
    }

    private void box(Box box) {
        print.numbers(box.width(), box.height(), box.pivotX(), box.pivotY());
    }

    private void vector(Vector3f vector) {
        print.numbers(vector.x, vector.y, vector.z);
    }

    private void wholes(int... numbers) {
        print.whole(numbers.length);
        for (int number : numbers) print.whole(number);
    }
}
