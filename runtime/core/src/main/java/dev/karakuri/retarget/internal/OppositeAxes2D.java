package dev.karakuri.retarget.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.Chain2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.Inheritance;
import java.util.Arrays;
import org.joml.Matrix2d;
import org.joml.Vector2d;

/**
 * How the axes of each joint of a 2D rig lie against its partner's at rest, with or without a reflection in the figure's upright.
 * Where two limbs rest in different poses, each is first turned to lie as the other does. Immutable.
 */
final class OppositeAxes2D {
    private final CompiledRig2D rig;
    private final int[] partners;
    private final Matrix2d reflection;

    /** Each joint's axes in the figure, and those that its angle is measured in. */
    private final Matrix2d[] axes, bases;

    /** The degrees by which each joint is turned in the figure to lie as its partner does. */
    private final double[] alignments;

    OppositeAxes2D(CompiledRig2D rig, int[] partners, boolean reflects) {
        this.rig = rig;
        this.partners = partners;
        reflection = new Matrix2d().scaling(reflects ? -1 : 1, 1);
        axes = new Matrix2d[partners.length];
        bases = new Matrix2d[partners.length];
        alignments = new double[partners.length];
        for (int joint = 0; joint < partners.length; joint++) chain(joint);
        for (int joint = 0; joint < partners.length; joint++) align(joint);
    }

    private void chain(int joint) {
        Joint2D rest = rig.restJoint(joint);
        Matrix2d parent = axes(rig.parent(joint));
        float[] m = {(float) parent.m00, (float) parent.m01, (float) parent.m10, (float) parent.m11, 0, 0};
        Inheritance.write(rest.inherit(), m, 0, rest.angle(), 0, 0, m, 0);
        Matrix2d inherited = new Matrix2d(m[Matrix2D.XX], m[Matrix2D.XY], m[Matrix2D.YX], m[Matrix2D.YY]);
        boolean turned = Inheritance.includesAngle(rest.inherit());
        double x = (turned ? 0 : rest.angle()) + rest.shearX(), y = (turned ? 0 : rest.angle()) + rest.shearY();
        bases[joint] = turned ? parent : inherited;
        // A joint that rests scaled to nothing still has axes.
        axes[joint] = inherited
                .mul(new Matrix2d(Trig.cos(x), Trig.sin(x), -Trig.sin(y), Trig.cos(y)), new Matrix2d())
                .scale(rest.scaleX() == 0 ? 1 : rest.scaleX(), rest.scaleY() == 0 ? 1 : rest.scaleY());
    }

    private void align(int joint) {
        int partner = partners[joint];
        if (partner == joint) return;
        int[] ends = Arrays.stream(rig.children(joint))
                .filter(child -> rig.parent(partners[child]) == partner
                        && span(child).length() > 0
                        && span(partners[child]).length() > 0)
                .toArray();
        if (ends.length == 1) {
            alignments[joint] =
                    Trig.wrap(direction(reflection.transform(span(partners[ends[0]]))) - direction(span(ends[0])));
            return;
        }
        // A hand goes with its forearm, but a foot rests flat however its shin slopes. The right choice leaves the
        // partners' axes in line.
        double apart = direction(reflection.transform(axes[partner].getColumn(0, new Vector2d())))
                - direction(axes[joint].getColumn(0, new Vector2d()));
        double carried = alignment(rig.parent(joint));
        alignments[joint] = Math.abs(Trig.sin(2 * apart)) < Math.abs(Trig.sin(2 * (apart - carried))) ? 0 : carried;
    }

    private Vector2d span(int joint) {
        return axes(rig.parent(joint))
                .transform(new Vector2d(Chain2D.x(rig, rig.rest(), joint), Chain2D.y(rig, rig.rest(), joint)));
    }

    private static double direction(Vector2d vector) {
        return Trig.atan2(vector.y, vector.x);
    }

    private Matrix2d axes(int joint) {
        return joint == Rig.NONE ? new Matrix2d() : axes[joint];
    }

    private double alignment(int joint) {
        return joint == Rig.NONE ? 0 : alignments[joint];
    }

    /** Takes a vector in the axes of one joint, or of the figure, to those of another. */
    Matrix2d between(int from, int to) {
        double cos = Trig.cos(alignment(to)), sin = Trig.sin(alignment(to));
        return new Matrix2d(cos, sin, -sin, cos)
                .mul(axes(to))
                .invert()
                .mul(reflection)
                .mul(axes(from));
    }

    /** Gives 1 if a joint's angle runs the same way as its partner's, and otherwise -1. */
    double sense(int joint) {
        return Math.signum(
                reflection.determinant() * bases[joint].determinant() * bases[partners[joint]].determinant());
    }

    /** The degrees by which a joint's angle is off its rest when its partner's is at rest. */
    double offset(int joint) {
        Inherit inherit = rig.restJoint(joint).inherit();
        double carried =
                inherit == Inherit.POSITION_ONLY || inherit == Inherit.NO_ROTATION ? 0 : alignment(rig.parent(joint));
        return Math.signum(bases[joint].determinant()) * Trig.wrap(alignments[joint] - carried);
    }
}
