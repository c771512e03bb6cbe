package dev.karakuri.rig.internal;

/** The curve by which a two-bone limb straightens gently, in 2D and in 3D. */
public final class Softness {
    private Softness() {}

    /** Holds a limb back as it nears its full reach, which it then meets with no jolt. */
    public static double distance(double wanted, double reach, double softness) {
        if (softness <= 0 || wanted <= reach - softness) return wanted;
        double left = 1 - Math.min(1, (wanted - reach + softness) / (2 * softness));
        return reach - softness * left * left;
    }
}
