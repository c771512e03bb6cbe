package dev.karakuri.math.internal;

/** A reusable rotation in space, as a quaternion of unit length. Making one takes no trigonometry. */
public final class Rotation3 {
    /** Below this sine, two directions are too nearly parallel to say which plane they lie in. */
    public static final double PARALLEL = 1e-4;

    public double x;
    public double y;
    public double z;
    public double w = 1;

    /** Becomes a quaternion that is not zero, brought to unit length. */
    public Rotation3 set(double x, double y, double z, double w) {
        double scale = 1 / Quaternions.length(x, y, z, w);
        return put(x * scale, y * scale, z * scale, w * scale);
    }

    private Rotation3 put(double x, double y, double z, double w) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
        return this;
    }

    /**
     * Becomes the shortest turn from one direction to another; neither may be zero.
     *
     * @return false, with nothing changed, if they are opposite and so any axis would do
     */
    public boolean between(Vector3 from, Vector3 to) {
        double lengths = Math.sqrt(from.squared() * to.squared()), dot = from.dot(to);
        if (dot + lengths <= PARALLEL * PARALLEL / 2 * lengths) return false;
        set(from.y * to.z - from.z * to.y, from.z * to.x - from.x * to.z, from.x * to.y - from.y * to.x, lengths + dot);
        return true;
    }

    /** Becomes half a turn about an axis that is not zero. */
    public void halfTurn(Vector3 axis) {
        set(axis.x, axis.y, axis.z, 0);
    }

    /** Returns how far it turns. */
    public double degrees() {
        return 2 * Trig.atan2(Quaternions.length(x, y, z, 0), w);
    }

    /** Turns by another angle about the same axis, if it has one. */
    public void setDegrees(double degrees) {
        double sine = Quaternions.length(x, y, z, 0);
        if (sine == 0) return;
        double scale = Trig.sin(degrees / 2) / sine;
        put(x * scale, y * scale, z * scale, Trig.cos(degrees / 2));
    }

    /** Multiplies its angle, the short way round. */
    public void weigh(float weight) {
        if (weight == 1) return;
        if (w < 0) put(-x, -y, -z, -w);
        setDegrees(degrees() * weight);
    }

    /** Goes on with another rotation. */
    public void then(Rotation3 next) {
        put(
                next.w * x + next.x * w + next.y * z - next.z * y,
                next.w * y - next.x * z + next.y * w + next.z * x,
                next.w * z + next.x * y - next.y * x + next.z * w,
                next.w * w - next.x * x - next.y * y - next.z * z);
    }

    /** Turns a vector, and returns it. */
    public Vector3 turn(Vector3 v) {
        double tx = 2 * (y * v.z - z * v.y), ty = 2 * (z * v.x - x * v.z), tz = 2 * (x * v.y - y * v.x);
        return v.set(
                v.x + w * tx + (y * tz - z * ty), v.y + w * ty + (z * tx - x * tz), v.z + w * tz + (x * ty - y * tx));
    }
}
