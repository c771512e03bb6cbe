package dev.karakuri.spec;

import static org.junit.jupiter.api.Named.named;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A million units from the origin, floats round a character's positions. Its bones must still point as they do at home. */
class FarFromOriginTest {
    private static final double FAR = 1e6;

    /** The tolerance for the entries of an axis of length 1, which is about a twentieth of a degree. */
    private static final float CLOSE = 1e-3f;

    private static Named<Rig> flatLeg(String name, Constraint<?> constraint) {
        return named(
                name,
                Rig2D.builder()
                        .joint(Joint2D.named("hip").at(0, 1))
                        .joint(Joint2D.named("knee").under("hip").at(0.03f, -0.45f))
                        .joint(Joint2D.named("ankle").under("knee").at(-0.03f, -0.45f))
                        .joint(Joint2D.named("step").at(0.22f, 0.3f).angle(25))
                        .constraint(constraint)
                        .build());
    }

    private static Named<Rig> solidLeg(String name, Constraint<?> constraint) {
        return named(
                name,
                Rig3D.builder()
                        .joint(Joint3D.named("hip").at(0, 1, 0))
                        .joint(Joint3D.named("knee").under("hip").at(0, -0.45f, 0.03f))
                        .joint(Joint3D.named("ankle").under("knee").at(0, -0.45f, -0.03f))
                        .joint(Joint3D.named("step").at(0.09f, 0.3f, 0.22f))
                        .joint(Joint3D.named("ahead").at(0.33f, 0.6f, 0.41f))
                        .constraint(constraint)
                        .build());
    }

    static Stream<Named<Rig>> legs() {
        Ik2D limb = Ik2D.of("c", "hip", "knee", -0.03f, -0.45f).target("step");
        Ik3D leg = Ik3D.of("c", "hip", "knee", "ankle").target("step");
        return Stream.of(
                flatLeg("2D pointing", Ik2D.of("c", "hip").target("step")),
                flatLeg("2D pointing below a parent", Ik2D.of("c", "ankle").target("step")),
                flatLeg(
                        "2D stretching",
                        Ik2D.of("c", "knee").tip(0.1f, 0).stretches(true).target("step")),
                flatLeg("2D limb", limb),
                flatLeg("2D soft limb at half weight", limb.softness(0.3f).weight(0.5f)),
                flatLeg("2D follow", Follow2D.of("c", "knee").target("step").weight(0.5f)),
                solidLeg("3D limb", leg),
                solidLeg("3D limb with a pole", leg.pole("ahead")),
                solidLeg("3D limb at half weight", leg.weight(0.5f)),
                solidLeg("3D aim", Aim3D.of("c", "knee").target("step")),
                solidLeg("3D limited aim", Aim3D.of("c", "knee").target("step").limit(20)));
    }

    private static void assertPointsAsAtHome(DoubleFunction<AnimatedCharacter> solvedAt) {
        AnimatedCharacter home = solvedAt.apply(0), away = solvedAt.apply(FAR);
        for (int joint = 0; joint < home.rig().jointCount(); joint++)
            Space.assertClose(
                    Space.world(away, joint).setTranslation(0, 0, 0),
                    Space.world(home, joint).setTranslation(0, 0, 0),
                    CLOSE);
    }

    @ParameterizedTest
    @MethodSource("legs")
    void aConstraintReachesForAJointAsItDoesAtHome(Rig rig) {
        assertPointsAsAtHome(distance -> {
            AnimatedCharacter hiker = Space.character(rig);
            Space.setPosition(hiker, distance, distance);
            hiker.frame();
            return hiker;
        });
    }

    @ParameterizedTest
    @MethodSource("legs")
    void aConstraintReachesForAPointOfTheWorldAsItDoesAtHome(Rig rig) {
        assertPointsAsAtHome(distance -> {
            AnimatedCharacter hiker = Space.character(rig);
            Space.setPosition(hiker, distance + 0.02, distance + 0.02);
            // Floats hold sixteenths exactly out there, so the point is the same one; the position they cannot hold.
            hiker.constraints().setTarget(0, (float) distance + 0.25f, (float) distance + 0.375f, 0.125f);
            hiker.frame();
            return hiker;
        });
    }

    @ParameterizedTest
    @MethodSource("legs")
    void theConstraintOfARiderWorksAsItDoesAtHome(Rig rig) {
        assertPointsAsAtHome(distance -> {
            AnimatedCharacter horse = Space.character(rig), rider = Space.character(rig);
            Space.attach(horse, rider, rig.joint("step"));
            Space.setPosition(horse, distance, distance);
            horse.frame();
            return rider;
        });
    }
}
