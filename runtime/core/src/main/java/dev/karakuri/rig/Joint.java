package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * A joint as a builder takes it: a name, a parent and a rest pose. Immutable; each setter returns a changed copy.
 *
 * @param <J> the kind of joint
 */
@CheckReturnValue
public abstract sealed class Joint<J extends Joint<J>> permits Joint2D, Joint3D {
    private final String name;
    private final @Nullable String parent;
    final float[] values;

    Joint(String name, @Nullable String parent, float[] values) {
        this.name = Require.name("joint", name);
        this.parent = parent;
        this.values = values;
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException(
                        "joint \"" + name + "\" must have a finite pose, but holds " + value);
            }
        }
    }

    /** Returns the name, which is unique in a rig. */
    public final String name() {
        return name;
    }

    /** Returns the parent's name, or null for a root. */
    public final @Nullable String parent() {
        return parent;
    }

    /** Hangs the joint from a parent, or with null makes it a root. */
    public final J under(@Nullable String parent) {
        return copy(name, parent, values);
    }

    final J renamed(String from, String to) {
        return copy(name.equals(from) ? to : name, from.equals(parent) ? to : parent, values);
    }

    final J with(int at, float... changed) {
        float[] copy = values.clone();
        System.arraycopy(changed, 0, copy, at, changed.length);
        return copy(name, parent, copy);
    }

    abstract J copy(String name, @Nullable String parent, float[] values);

    @Override
    public final String toString() {
        return name;
    }
}
