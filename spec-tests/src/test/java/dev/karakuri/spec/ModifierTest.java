package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Track;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.ModifierBehavior;
import dev.karakuri.rig.ModifierContext;
import dev.karakuri.rig.ModifierContext2D;
import dev.karakuri.rig.ModifierContext3D;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A game's own constraints run among the others, and are refused, rolled back and carried over as they are. */
class ModifierTest {
    private static final int ROOT = 0, TIP = 1;

    /** A kind whose modifiers put their first joint at the x that a script gives. */
    static ModifierKind sliding(Space space, String name, int slots, ToDoubleFunction<ModifierContext> script) {
        Map<String, Float> defaults = Map.of("gain", 1f);
        if (space == Space.FLAT) {
            return ModifierKind.define2D(name, defaults, (modifier, rig) -> {
                int joint = rig.joint(modifier.joints().get(0));
                float gain = modifier.number("gain");
                return withSlots(slots, pose -> pose.setPosition(joint, gain * (float) script.applyAsDouble(pose), 0));
            });
        }
        return ModifierKind.define3D(name, defaults, (modifier, rig) -> {
            int joint = rig.joint(modifier.joints().get(0));
            float gain = modifier.number("gain");
            return withSlots(slots, pose -> pose.setPosition(joint, gain * (float) script.applyAsDouble(pose), 0, 0));
        });
    }

    private static <C extends ModifierContext> ModifierBehavior<C> withSlots(int slots, ModifierBehavior<C> behavior) {
        return new ModifierBehavior<>() {
            @Override
            public int slots() {
                return slots;
            }

            @Override
            public void apply(C context) {
                behavior.apply(context);
            }
        };
    }

    /** The joints "root" and "tip", with some constraints. */
    static Rig rig(Space space, Constraint<?>... constraints) {
        Rig bare = space.chain("root", "tip");
        if (bare instanceof Rig2D flat) {
            Rig2D.Builder rig = flat.toBuilder();
            Stream.of(constraints).forEach(rig::constraint);
            return rig.build();
        }
        Rig3D.Builder rig = ((Rig3D) bare).toBuilder();
        Stream.of(constraints).forEach(rig::constraint);
        return rig.build();
    }

    static float tip(AnimatedCharacter character) {
        return Space.world(character, TIP).m30();
    }

    private static AnimatedCharacter scripted(Space space, ToDoubleFunction<ModifierContext> script) {
        return Space.character(rig(space, sliding(space, "slide", 1, script).on("own", "tip")));
    }

    private static Character2D flat(ModifierBehavior<ModifierContext2D> behavior) {
        ModifierKind kind = ModifierKind.define2D("test", Map.of(), (modifier, rig) -> behavior);
        return Character2D.of((Rig2D) rig(Space.FLAT, kind.on("own", "root")));
    }

    private static Character3D solid(ModifierBehavior<ModifierContext3D> behavior) {
        ModifierKind kind = ModifierKind.define3D("test", Map.of(), (modifier, rig) -> behavior);
        return Character3D.of((Rig3D) rig(Space.SOLID, kind.on("own", "root")));
    }

    /** The x of the tip or of the target, in model space; -1 if there is no target. */
    private static double modelX(ModifierContext context, boolean ofTarget) {
        if (context instanceof ModifierContext2D flat) {
            Vector2f target = new Vector2f(-1);
            assertThat(flat.target(target)).isEqualTo(target.x != -1);
            return ofTarget ? target.x : flat.model(TIP, new Matrix3x2f()).m20;
        }
        ModifierContext3D solid = (ModifierContext3D) context;
        Vector3f target = new Vector3f(-1);
        assertThat(solid.target(target)).isEqualTo(target.x != -1);
        return ofTarget ? target.x : solid.model(TIP, new Matrix4x3f()).m30();
    }

    @ParameterizedTest
    @EnumSource
    void eachSeesWhatTheEarlierOnesLeftAndThePoseIsLeftAlone(Space space) {
        Modifier doubling =
                sliding(space, "double", 0, pose -> 2 * modelX(pose, false)).on("double", "tip");
        Modifier adding =
                sliding(space, "add", 0, pose -> 3 + modelX(pose, false)).on("add", "tip");
        AnimatedCharacter character = Space.character(rig(space, doubling, adding));
        character.frame();
        assertThat(tip(character)).isEqualTo(5);
        assertThat(Space.x(character, "tip")).isEqualTo(1);
        assertThat(tip(Space.character(rig(space, adding, doubling)))).isEqualTo(8);
        assertThat(tip(Space.character(rig(space, adding.number("gain", 10), doubling))))
                .isEqualTo(80);
    }

    @ParameterizedTest
    @EnumSource
    void itRunsInOrderAmongTheBuiltInConstraints(Space space) {
        Constraint<?> aim = space == Space.FLAT
                ? Ik2D.of("aim", "root").tip(1, 0)
                : Aim3D.of("aim", "root").forward(1, 0, 0);
        Modifier own = sliding(space, "add", 0, pose -> 3 + modelX(pose, false)).on("own", "tip");
        for (boolean first : new boolean[] {true, false}) {
            AnimatedCharacter character = Space.character(first ? rig(space, own, aim) : rig(space, aim, own));
            character.constraints().setTarget(character.rig().constraint("aim"), 0, 9, 0);
            character.frame();
            assertThat(Space.world(character, TIP).m31()).isCloseTo(first ? 4 : 3, within(1e-5f));
        }
    }

    @ParameterizedTest
    @EnumSource
    void itsWeightComesFromTheRigTheGameOrAClipAndAtZeroItIsNotCalled(Space space) {
        Rig rig = rig(
                space,
                sliding(space, "weigh", 0, pose -> 8 * pose.weight())
                        .on("own", "tip")
                        .weight(0.5f));
        AnimatedCharacter character = Space.character(rig);
        assertThat(tip(character)).isEqualTo(4);
        character.constraints().setWeight(0, 0);
        character.frame();
        assertThat(tip(character)).isEqualTo(1);
        Track keys = Track.of("own", Property.WEIGHT).linear(0, 0).linear(1, 1).build();
        character.mixer().play(Playback.of(Space.clip(rig, "grow", keys)));
        character.update(0.25);
        assertThat(tip(character)).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource
    void itsTargetIsAJointOrAPointOfTheWorldInModelSpace(Space space) {
        Modifier own = sliding(space, "reach", 0, pose -> modelX(pose, true)).on("own", "tip");
        assertThat(tip(Space.character(rig(space, own)))).isEqualTo(-1);
        AnimatedCharacter character =
                Space.character(rig(space, own.target("tip").number("gain", 2)));
        Space.setPosition(character, 100, 0);
        character.constraints().setTarget(0, 107, 0, 0);
        character.frame();
        assertThat(tip(character)).isEqualTo(114);
        character.constraints().clearTarget(0);
        character.frame();
        assertThat(tip(character)).isEqualTo(102);
    }

    @Test
    void modelSpaceIsMirroredWithA2DCharacterAndKeepsTheWorldsAxesIn3D() {
        Matrix3x2f placement = new Matrix3x2f(), flatTip = new Matrix3x2f();
        Matrix4x3f solidTip = new Matrix4x3f();
        Vector3d origin = new Vector3d();
        Character2D flat = flat(pose -> {
            pose.placement(placement);
            pose.model(TIP, flatTip);
        });
        Character3D solid = solid(pose -> {
            pose.origin(origin);
            pose.model(TIP, solidTip);
        });
        for (AnimatedCharacter character : List.of(flat, solid)) {
            Space.setPosition(character, 1e6 + 0.01, 2);
            character.placement().setMirrored(true);
            character.frame();
        }
        assertThat(List.of(flatTip.m20, placement.m00, placement.m21)).containsExactly(1f, -1f, 2f);
        assertThat(solidTip.m30()).isEqualTo(-1);
        assertThat(origin.x).isCloseTo(1e6 + 0.01, within(1e-8));
    }

    @Test
    void everySetterShowsAtOnceInTheMatricesBelow() {
        Matrix3x2f flatTip = new Matrix3x2f();
        flat(pose -> {
                    pose.model(TIP, flatTip);
                    pose.setScale(ROOT, 2, 1);
                    pose.setAngle(ROOT, 90);
                    pose.setPosition(ROOT, pose.angle(ROOT), 0);
                    pose.model(TIP, flatTip);
                })
                .frame();
        assertThat(new Vector2f(flatTip.m20, flatTip.m21).distance(90, 2)).isLessThan(1e-5f);

        Matrix4x3f solidTip = new Matrix4x3f();
        solid(pose -> {
                    pose.model(TIP, solidTip);
                    pose.setRotation(ROOT, new Quaternionf(0, 0, 5, 5));
                    pose.turn(ROOT, new Quaternionf(3, 0, 0, 3));
                    pose.setScale(ROOT, 2, 1, 1);
                    pose.setPosition(ROOT, 7, 0, 0);
                    pose.model(TIP, solidTip);
                })
                .frame();
        assertThat(solidTip.getTranslation(new Vector3f()).distance(7, 0, 2)).isLessThan(1e-5f);
    }

    @ParameterizedTest
    @EnumSource
    void aBadDefinitionIsRefused(Space space) {
        ModifierKind kind = sliding(space, "slide", 0, pose -> 0);
        Space other = space == Space.FLAT ? Space.SOLID : Space.FLAT;
        assertRefused("is not for a", () -> rig(other, kind.on("own", "tip")));
        assertRefused("\"toe\"", () -> rig(space, kind.on("own", "toe")));
        assertRefused("each of its joints once", () -> kind.on("own"));
        assertRefused("each of its joints once", () -> kind.on("own", "tip", "tip"));
        assertRefused("\"gain\"", () -> kind.on("own", "tip").number("gian"));
        assertRefused("finite", () -> rig(space, kind.on("own", "tip").number("gain", Float.NaN)));
        assertRefused(
                "finite", () -> ModifierKind.define2D("bad", Map.of("gain", Float.NaN), (modifier, rig) -> pose -> {}));
        for (int slots : new int[] {-1, ModifierKind.MAX_SLOTS + 1})
            assertRefused(
                    "slots of constraint \"own\"",
                    () -> rig(space, sliding(space, "big", slots, pose -> 0).on("own", "tip")));
    }

    private static void assertRefused(String because, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(because);
    }

    @Test
    void aRefusedChangeLeavesThePoseAsItWas() {
        String unnamed = "constraint \"own\" cannot change the joint \"tip\"";
        Character2D flat = flat(pose -> {
            assertRefused(unnamed, () -> pose.setAngle(TIP, 9));
            assertRefused(unnamed, () -> pose.setPosition(TIP, 9, 9));
            assertRefused(unnamed, () -> pose.setScale(TIP, 9, 9));
            assertRefused("finite", () -> pose.setAngle(ROOT, Float.NaN));
            assertRefused("finite", () -> pose.setPosition(ROOT, 9, Float.NaN));
            assertRefused("finite", () -> pose.setScale(ROOT, Float.POSITIVE_INFINITY, 9));
        });
        Character3D solid = solid(pose -> {
            assertRefused(unnamed, () -> pose.setRotation(TIP, Space.aboutZ(9)));
            assertRefused(unnamed, () -> pose.turn(TIP, Space.aboutZ(9)));
            assertRefused(unnamed, () -> pose.setPosition(TIP, 9, 9, 9));
            assertRefused("not zero", () -> pose.setRotation(ROOT, new Quaternionf(0, 0, 0, 0)));
            assertRefused("finite", () -> pose.turn(ROOT, new Quaternionf(Float.NaN, 0, 0, 1)));
            assertRefused("finite", () -> pose.setScale(ROOT, 9, 9, Float.NaN));
        });
        for (AnimatedCharacter character : List.of(flat, solid))
            Space.assertClose(Space.world(character, TIP), new Matrix4f().translation(1, 0, 0), 0);
    }

    @ParameterizedTest
    @EnumSource
    void aModifierReachesItsOwnSlotsAlone(Space space) {
        ModifierKind kind = sliding(space, "count", 1, pose -> {
            for (int slot : new int[] {-1, 1}) {
                assertThatThrownBy(() -> pose.slot(slot)).hasMessageContaining("slot");
                assertThatThrownBy(() -> pose.setSlot(slot, 9)).hasMessageContaining("slot");
            }
            assertRefused("finite", () -> pose.setSlot(0, Float.NaN));
            pose.setSlot(0, pose.slot(0) + 1);
            return pose.slot(0);
        });
        AnimatedCharacter character = Space.character(
                rig(space, kind.on("one", "root"), kind.on("other", "tip").number("gain", 10)));
        character.frame();
        character.frame();
        assertThat(tip(character)).isEqualTo(22);
    }

    @ParameterizedTest
    @EnumSource
    void aContextThatWasKeptIsRefused(Space space) {
        List<ModifierContext> kept = new ArrayList<>();
        scripted(space, pose -> kept.add(pose) ? 1 : 0).frame();
        ModifierContext stale = kept.get(0);
        List<ThrowingCallable> uses =
                new ArrayList<>(List.of(stale::weight, stale::elapsed, () -> stale.slot(0), () -> stale.setSlot(0, 1)));
        if (stale instanceof ModifierContext2D flat)
            uses.addAll(List.of(
                    () -> flat.x(TIP),
                    () -> flat.setAngle(TIP, 1),
                    () -> flat.target(new Vector2f()),
                    () -> flat.model(TIP, new Matrix3x2f()),
                    () -> flat.placement(new Matrix3x2f())));
        if (stale instanceof ModifierContext3D solid)
            uses.addAll(List.of(
                    () -> solid.scale(TIP, new Vector3f()),
                    () -> solid.setScale(TIP, 1, 1, 1),
                    () -> solid.target(new Vector3f()),
                    () -> solid.model(TIP, new Matrix4x3f()),
                    () -> solid.origin(new Vector3d())));
        for (ThrowingCallable use : uses)
            assertThatIllegalStateException().isThrownBy(use).withMessageContaining("during its call alone");
    }

    @ParameterizedTest
    @EnumSource
    void solvingAnotherCharacterFromWithinIsRefused(Space space) {
        AnimatedCharacter other = Space.character(rig(space));
        assertThatIllegalStateException()
                .isThrownBy(scripted(space, pose -> tip(other))::frame)
                .withMessageContaining("constraint \"own\" called a character");
        assertThat(tip(other)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"FLAT, true", "FLAT, false", "SOLID, true", "SOLID, false"})
    void anExceptionReachesTheCallerAndTheSolveCountsAsSkipped(Space space, boolean inACrowd) {
        AnimatedCharacter character = scripted(space, pose -> {
            pose.setSlot(0, pose.slot(0) + 100 + (float) pose.elapsed());
            if (pose.weight() > 1) throw new ArithmeticException("mine");
            return pose.slot(0);
        });
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        crowd.add(character);
        Runnable update = inACrowd ? () -> crowd.updateWorlds(1, new float[32], 0, 32) : () -> character.update(1);
        update.run();
        character.constraints().setWeight(0, 2);
        assertThatThrownBy(update::run).hasMessage("mine");
        assertThatThrownBy(() -> tip(character)).hasMessage("mine");
        character.constraints().setWeight(0, 1);
        update.run();
        assertThat(tip(character)).isEqualTo(203);
    }

    @ParameterizedTest
    @EnumSource
    void aCatalogRefusesBytesFromOneWhoseModifierDiffers(Space space) {
        Modifier own = sliding(space, "slide", 1, pose -> 0).on("own", "tip");
        Rig rig = rig(space, own);
        Snapshot snapshot = new Snapshot();
        snapshot.save(Space.character(rig));
        byte[] bytes = Catalog.builder().add(rig).build().encode(snapshot);
        for (Modifier other : List.of(
                own.number("gain", 2),
                own.weight(0.5f),
                own.target("root"),
                own.kind().on("own", "root"),
                sliding(space, "glide", 1, pose -> 0).on("own", "tip"),
                sliding(space, "slide", 2, pose -> 0).on("own", "tip"))) {
            assertRefused(
                    "another catalog",
                    () -> Catalog.builder().add(rig(space, other)).build().decode(bytes, snapshot));
        }
    }
}
