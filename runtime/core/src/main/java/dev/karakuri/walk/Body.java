package dev.karakuri.walk;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.Placement2D;
import dev.karakuri.pose.Placement3D;
import org.joml.Quaternionf;

/** What a walker moves: a 2D or a 3D character, or a bare position. The ground's axes are x and y, which in 3D is z. */
abstract sealed class Body {
    abstract double x();

    abstract double y();

    abstract void translate(double x, double y);

    abstract boolean yUp();

    /** Turns toward a direction on the ground by at most so many degrees, and tells whether it is there. */
    boolean turnToward(double x, double y, double degrees) {
        return true;
    }

    static final class Bare extends Body {
        private final boolean yUp;
        private double x;
        private double y;

        Bare(boolean yUp) {
            this.yUp = yUp;
        }

        void moveTo(double x, double y) {
            this.x = x;
            this.y = y;
        }

        @Override
        double x() {
            return x;
        }

        @Override
        double y() {
            return y;
        }

        @Override
        void translate(double x, double y) {
            moveTo(Require.finite("x", this.x + x), Require.finite("y", this.y + y));
        }

        @Override
        boolean yUp() {
            return yUp;
        }
    }

    static final class Flat extends Body {
        private final Placement2D placement;

        Flat(Placement2D placement) {
            this.placement = placement;
        }

        @Override
        double x() {
            return placement.x();
        }

        @Override
        double y() {
            return placement.y();
        }

        @Override
        void translate(double x, double y) {
            placement.translate(x, y);
        }

        @Override
        boolean yUp() {
            return placement.yUp();
        }
    }

    static final class Solid extends Body {
        private final Placement3D placement;
        private final Quaternionf rotation = new Quaternionf();

        Solid(Placement3D placement) {
            this.placement = placement;
        }

        @Override
        double x() {
            return placement.x();
        }

        @Override
        double y() {
            return placement.z();
        }

        @Override
        void translate(double x, double y) {
            placement.translate(x, 0, y);
        }

        @Override
        boolean yUp() {
            return false;
        }

        /** Turns about the world's y, so that a placement which leans keeps its lean. */
        @Override
        boolean turnToward(double x, double y, double degrees) {
            Quaternionf q = placement.rotation(rotation);
            double wanted = Trig.wrap(Trig.atan2(placement.mirrored() ? -x : x, y) - 2 * Trig.atan2(q.y, q.w));
            double turn = Math.max(-degrees, Math.min(degrees, wanted));
            float sin = (float) Trig.sin(turn / 2), cos = (float) Trig.cos(turn / 2);
            placement.setRotation(
                    q.set(cos * q.x + sin * q.z, cos * q.y + sin * q.w, cos * q.z - sin * q.x, cos * q.w - sin * q.y));
            return turn == wanted;
        }
    }
}
