package dev.karakuri.clip;

/** How a track goes from one key to the next. Later releases may add more. */
public enum Interpolation {
    /** Holds the key's value until the next key. */
    STEP,
    /** Changes evenly. */
    LINEAR,
    /** Follows a Hermite curve, from this key's out-tangent to the next key's in-tangent. */
    CUBIC
}
