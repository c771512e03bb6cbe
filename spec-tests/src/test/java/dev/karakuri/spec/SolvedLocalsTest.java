package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.pose.Placement;
import dev.karakuri.pose.Placement3D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Locals2D;
import dev.karakuri.rig.Locals3D;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.Rig;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Limb;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An engine that chains the solved locals in its own skeleton gets the world matrices. */
class SolvedLocalsTest implements Sketches {
    private static Matrix4f local(AnimatedCharacter character, int joint) {
        if (character instanceof Character2D flat) {
            Locals2D locals = flat.solvedLocals();
            double xAxis = Math.toRadians((double) locals.angle(joint) + locals.shearX(joint));
            double yAxis = Math.toRadians((double) locals.angle(joint) + locals.shearY(joint) + 90);
            return new Matrix4f()
                    .m00((float) Math.cos(xAxis))
                    .m01((float) Math.sin(xAxis))
                    .m10((float) Math.cos(yAxis))
                    .m11((float) Math.sin(yAxis))
                    .m30(locals.x(joint))
                    .m31(locals.y(joint))
                    .scale(locals.scaleX(joint), locals.scaleY(joint), 1);
        }
        Locals3D locals = ((Character3D) character).solvedLocals();
        return new Matrix4f()
                .translationRotateScale(
                        locals.position(joint, new Vector3f()),
                        locals.rotation(joint, new Quaternionf()),
                        locals.scale(joint, new Vector3f()));
    }

    private static Matrix4f placement(AnimatedCharacter character) {
        Placement placement = character.placement();
        float scale = placement.scale(), side = placement.mirrored() ? -1 : 1;
        Matrix4f matrix = new Matrix4f()
                .translation((float) placement.x(), (float) placement.y(), 0)
                .scale(side, 1, 1);
        if (character instanceof Character2D flat)
            return matrix.rotate(Space.aboutZ(
                            flat.placement().angle() + flat.hitbox().angle()))
                    .scale(scale, scale, 1);
        Placement3D solid = ((Character3D) character).placement();
        return matrix.translate(0, 0, (float) solid.z())
                .rotate(solid.rotation(new Quaternionf()))
                .scale(scale);
    }

    /** A 2D joint may leave some of its parent out, or be placed below one that is scaled flat; and a 3D one that is turned under uneven scale needs a shear. */
    private static boolean isAPlainProduct(AnimatedCharacter character, int joint) {
        if (character instanceof Character2D flat && flat.pose().inherit(joint) != Inherit.ALL) return false;
        Rig rig = character.rig();
        if (rig.constraints().stream()
                .noneMatch(each -> each.joints().contains(rig.jointNames().get(joint)))) return true;
        if (character instanceof Character2D)
            return rig.parent(joint) == Rig.NONE
                    || Space.world(character, rig.parent(joint)).determinant() != 0;
        for (int above = rig.parent(joint); above != Rig.NONE; above = rig.parent(above)) {
            Vector3f scale = ((Character3D) character)
                    .pose()
                    .scale(above, new Vector3f())
                    .absolute();
            if (scale.x != scale.y || scale.y != scale.z) return false;
        }
        return true;
    }

    @Seeded
    void eachWorldMatrixIsItsParentsTimesTheSolvedLocal(
            @ForAll("scenes") Scene scene, @ForAll("calls") List<Call<Actor>> calls, @ForAll boolean mirrored) {
        Actor actor = scene.build().newActor();
        actor.perform(calls);
        AnimatedCharacter character = actor.character();
        character.placement().setMirrored(mirrored);
        // Smoothing shows the character behind its placement.
        if (character instanceof Character2D flat) flat.motions().setSmoothing(false);
        character.frame();
        for (int joint = 0; joint < character.rig().jointCount(); joint++) {
            if (!isAPlainProduct(character, joint)) continue;
            int parent = character.rig().parent(joint);
            Matrix4f above = parent == Rig.NONE ? placement(character) : Space.world(character, parent);
            Matrix4f world = Space.world(character, joint);
            float size = 1;
            for (float number : world.get(new float[16])) size = Math.max(size, Math.abs(number));
            Space.assertClose(above.mul(local(character, joint)), world, 1e-4f * size);
        }
    }

    @Seeded
    void aLimbThatReachesIsChainedFromItsRoot(@ForAll("limbs") Limb limb, @ForAll boolean mirrored) {
        AnimatedCharacter character = limb.character();
        character.placement().setMirrored(mirrored);
        character.constraints().setTarget(0, 1, 2, 0.5f);
        character.frame();
        Matrix4f chained = placement(character);
        for (int joint = 0; joint < character.rig().jointCount(); joint++)
            Space.assertClose(chained.mul(local(character, joint)), Space.world(character, joint), 1e-4f);
    }

    @Provide
    Arbitrary<Limb> limbs() {
        return Limb.any();
    }

    @ParameterizedTest
    @EnumSource
    void theyAreThoseOfTheLastSolveEvenIfACrowdStoredNone(Space space) {
        Modifier own = ModifierTest.sliding(space, "weigh", 0, pose -> 8 * pose.weight())
                .on("own", "tip");
        AnimatedCharacter character = Space.character(ModifierTest.rig(space, own));
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        crowd.add(character);
        crowd.updateWorlds(1, new float[32], 0, 32);
        character.constraints().setWeight(0, 0.5f);
        assertThat(local(character, 1).m30()).isEqualTo(8);
        character.frame();
        assertThat(local(character, 1).m30()).isEqualTo(4);
        assertThat(Space.x(character, "tip")).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void readingThemMakesNoGarbage(Space space) {
        AnimatedCharacter character = Space.character(ModifierTest.rig(
                space, ModifierTest.sliding(space, "slide", 0, pose -> 8).on("own", "tip")));
        Vector3f position = new Vector3f(), scale = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        assertThat(Garbage.onceCompiled(50, frame -> {
                    character.frame();
                    int joint = frame % 2;
                    if (character instanceof Character2D flat)
                        position.set(
                                flat.solvedLocals().x(joint),
                                flat.solvedLocals().y(joint),
                                flat.solvedLocals().angle(joint));
                    if (character instanceof Character3D solid) {
                        solid.solvedLocals().position(joint, position);
                        solid.solvedLocals().rotation(joint, rotation);
                        solid.solvedLocals().scale(joint, scale);
                    }
                }))
                .isZero();
        assertThat(position.x).isEqualTo(8);
    }
}
