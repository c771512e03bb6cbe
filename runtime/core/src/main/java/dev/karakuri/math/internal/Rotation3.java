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

    public Rotation3 set(Rotation3 other) {
        return put(other.x, other.y, other.z, other.w);
    }

    /** Becomes four stored numbers that are not all zero. */
    public Rotation3 set(float[] floats, int at) {
        return set(floats[at], floats[at + 1], floats[at + 2], floats[at + 3]);
    }

    public Rotation3 identity() {
        return put(0, 0, 0, 1);
    }

    /** Becomes a turn about an axis of unit length. */
    public Rotation3 setAxis(Vector3 axis, double degrees) {
        double sine = Trig.sin(degrees / 2);
        return put(axis.x * sine, axis.y * sine, axis.z * sine, Trig.cos(degrees / 2));
    }

    /**
     * Becomes the rotation that takes y along one direction and z toward another, or none if they are parallel. Both are changed. For a
     * matrix that reflects, it is therefore x that counts as reversed.
     */
    public Rotation3 setAxes(Vector3 up, Vector3 front) {
        if (up.normalize().squared() == 0 || front.flatten(up).normalize().squared() == 0) return identity();
        double xx = up.y * front.z - up.z * front.y,
                xy = up.z * front.x - up.x * front.z,
                xz = up.x * front.y - up.y * front.x;
        double trace = xx + up.y + front.z;
        if (trace > 0) return set(up.z - front.y, front.x - xz, xy - up.x, 1 + trace);
        if (xx >= up.y && xx >= front.z) return set(1 + 2 * xx - trace, xy + up.x, front.x + xz, up.z - front.y);
        if (up.y >= front.z) return set(xy + up.x, 1 + 2 * up.y - trace, up.z + front.y, front.x - xz);
        return set(front.x + xz, up.z + front.y, 1 + 2 * front.z - trace, xy - up.x);
    }

    public Rotation3 invert() {
        return put(-x, -y, -z, w);
    }

    public void copyTo(float[] floats, int at) {
        Quaternions.set(floats, at, 1, x, y, z, w);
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
        multiply(next, this);
    }

    /** Lets another rotation act before it. */
    public void after(Rotation3 first) {
        multiply(this, first);
    }

    private void multiply(Rotation3 a, Rotation3 b) {
        put(
                a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
    }

    /** Turns a vector, and returns it. */
    public Vector3 turn(Vector3 v) {
        return turn(v, w);
    }

    private Vector3 turn(Vector3 v, double w) {
        double tx = 2 * (y * v.z - z * v.y), ty = 2 * (z * v.x - x * v.z), tz = 2 * (x * v.y - y * v.x);
        return v.set(
                v.x + w * tx + (y * tz - z * ty), v.y + w * ty + (z * tx - x * tz), v.z + w * tz + (x * ty - y * tx));
    }

    /** Turns a vector back, and returns it. */
    public Vector3 unturn(Vector3 v) {
        return turn(v, -w);
    }
}
