package dev.karakuri.characters.internal;

import dev.karakuri.characters.Feet;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.Ancestry;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.FootSolver;
import dev.karakuri.rig.internal.PlantedLeg;
import dev.karakuri.rig.internal.SolveInputs;
import org.joml.Vector3f;

/** A window onto the inputs and the slots of one foot planting. Its own fields are scratch. */
public final class FeetView implements Feet {
    private final CharacterState3D character;
    private final CompiledRig3D rig;
    private final int constraint;
    private final FootSolver solver;
    private final float[] placement = new float[SolveInputs.CONSTRAINTS];
    private final Vector3 ankle = new Vector3(), up = new Vector3(), moved = new Vector3(), slide = new Vector3();

    FeetView(CharacterState3D character, CompiledRig3D rig, int constraint) {
        this.character = character;
        this.rig = rig;
        this.constraint = constraint;
        solver = rig.constraints.modifier(constraint, FootSolver.class, "a FootPlanting");
    }

    @Override
    public int count() {
        return solver.legCount();
    }

    @Override
    public Vector3f position(int leg, Vector3f dest) {
        PlantedLeg planted = solver.leg(leg);
        CharacterState host = character.attachments.host;
        character.placement().write(placement, host == null ? null : host.world(), 0, 0);
        Ancestry.point(rig, character.poses.local(), planted.ankle, Rig.NONE, ankle.set(0, 0, 0))
                .outOf(placement, 0);
        float[] slots = character.constraints.latestSlots();
        int first = rig.constraints.slots[constraint];
        double unit = up.set(placement, Matrix3D.Y_AXIS).length();
        if (unit > 0 && solver.goesOn(slots, first, placement, unit, moved))
            ankle.add(planted.slide(slots, first, ankle, up.scale(1 / unit), moved, unit, slide), 1);
        ankle.add(moved.set(placement, SolveInputs.POSITION_ROUNDING), 1).add(moved.set(placement, Matrix3D.ORIGIN), 1);
        return dest.set((float) ankle.x, (float) ankle.y, (float) ankle.z);
    }

    @Override
    public void setGround(int leg, float x, float y, float z, float normalX, float normalY, float normalZ) {
        Require.finite("x", x);
        Require.finite("y", y);
        Require.finite("z", z);
        Require.positive(
                "the length of the ground's normal",
                (double) Math.abs(normalX) + Math.abs(normalY) + Math.abs(normalZ));
        put(leg, x, y, z, normalX, normalY, normalZ);
    }

    @Override
    public void clearGround(int leg) {
        put(leg, 0, 0, 0, 0, 0, 0);
    }

    private void put(int leg, float x, float y, float z, float normalX, float normalY, float normalZ) {
        PlantedLeg planted = solver.leg(leg);
        character.constraints.setInputs(constraint, planted.pointInput, x, y, z);
        character.constraints.setInputs(constraint, planted.normalInput, normalX, normalY, normalZ);
    }

    @Override
    public boolean isLocked(int leg) {
        return solver.leg(leg).isLocked(character.constraints.latestSlots(), rig.constraints.slots[constraint]);
    }
}
