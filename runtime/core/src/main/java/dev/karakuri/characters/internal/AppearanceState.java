package dev.karakuri.characters.internal;

import dev.karakuri.characters.Appearance;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.PartTable;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A character's tint, flash and hidden joints. */
public final class AppearanceState implements Appearance {
    /** A final colour is red, green, blue and opacity, and then the red, green and blue that black is drawn in. */
    public static final int COLOR_FLOATS = 7;

    public static final int OPACITY = 3;
    public static final int DARK = 4;

    private static final int TINT = 0;
    private static final int FLASH_COLOR = 4;
    private static final int FLASH = 7;
    private static final float[] NONE_HIDDEN = {};

    private final CompiledRig2D rig;
    private final float[] values = {1, 1, 1, 1, 0, 0, 0, 0};
    /** For each joint 1 if it is hidden, or empty while none ever was. */
    private float[] hidden = NONE_HIDDEN;

    /** Whether the values change any colour. */
    private boolean colored;

    AppearanceState(CompiledRig2D rig) {
        this.rig = rig;
    }

    /** Writes a part's final colour. A flash needs no term of its own: it draws both white and black nearer its colour. */
    public void color(float[] pose, int part, CompiledPicture picture, float[] dest, int at) {
        PartTable parts = rig.parts;
        dest[at + DARK + 2] = 0;
        dest[at + DARK + 1] = 0;
        dest[at + DARK] = 0;
        Matrix3D.setFour(
                dest,
                at,
                clamp(pose[parts.red + part]) * picture.tint[0],
                clamp(pose[parts.red + parts.count + part]) * picture.tint[1],
                clamp(pose[parts.red + 2 * parts.count + part]) * picture.tint[2],
                clamp(pose[parts.opacity + part]) * picture.tint[OPACITY]);
        if (parts.darkRed != Rig.NONE) {
            for (int i = 0; i < OPACITY; i++) dest[at + DARK + i] = clamp(pose[parts.darkRed + i * parts.count + part]);
        }
        if (colored) apply(dest, at);
    }

    private void apply(float[] dest, int at) {
        for (int i = 0; i < OPACITY; i++) {
            float kept = values[TINT + i] * (1 - values[FLASH]), toward = values[FLASH_COLOR + i] * values[FLASH];
            dest[at + i] = dest[at + i] * kept + toward;
            dest[at + DARK + i] = dest[at + DARK + i] * kept + toward;
        }
        dest[at + OPACITY] *= values[OPACITY];
    }

    private void noteColors() {
        colored = values[FLASH] != 0;
        for (int i = TINT; i <= OPACITY; i++) colored |= values[i] != 1;
    }

    private static float clamp(float value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    @Override
    public Vector3f tint(Vector3f dest) {
        return dest.set(values[TINT], values[TINT + 1], values[TINT + 2]);
    }

    @Override
    public void setTint(float red, float green, float blue) {
        setColor(TINT, red, green, blue, values[OPACITY]);
    }

    @Override
    public float opacity() {
        return values[OPACITY];
    }

    @Override
    public void setOpacity(float opacity) {
        values[OPACITY] = Require.fraction("opacity", opacity);
        noteColors();
    }

    @Override
    public float flash() {
        return values[FLASH];
    }

    @Override
    public void setFlash(float red, float green, float blue, float amount) {
        setColor(FLASH_COLOR, red, green, blue, Require.fraction("amount", amount));
    }

    private void setColor(int at, float red, float green, float blue, float fourth) {
        Matrix3D.setFour(
                values,
                at,
                Require.fraction("red", red),
                Require.fraction("green", green),
                Require.fraction("blue", blue),
                fourth);
        noteColors();
    }

    @Override
    public boolean isVisible(int joint) {
        rig.checked(joint);
        return hidden == NONE_HIDDEN || hidden[joint] == 0;
    }

    @Override
    public void setVisible(int joint, boolean visible) {
        for (int each = rig.checked(joint); each < rig.jointCount(); each++) {
            if (rig.inSubtree(joint, each) && isVisible(each) != visible) hidden()[each] = visible ? 0 : 1;
        }
    }

    private float[] hidden() {
        if (hidden == NONE_HIDDEN) hidden = new float[rig.jointCount()];
        return hidden;
    }

    private boolean hidesAny() {
        for (float flag : hidden) {
            if (flag != 0) return true;
        }
        return false;
    }

    void declare(StateVisitor state) {
        state.floats(values, values.length);
        noteColors();
        if (state.flag(hidesAny()))
            state.rows(
                    Property.Owner.JOINT,
                    hidden(),
                    of -> IntStream.rangeClosed(0, of.jointCount()).toArray());
        else Arrays.fill(hidden, 0);
    }
}
