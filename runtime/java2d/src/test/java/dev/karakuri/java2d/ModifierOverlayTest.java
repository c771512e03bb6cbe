package dev.karakuri.java2d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spline;
import dev.karakuri.rig.Spring3D;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ModifierOverlayTest {
    /** Ten pixels a unit, with y up. */
    private static final Matrix4f VIEW = new Matrix4f().scaling(10, -10, 10);

    private static Character3D arm(Constraint<?>... constraints) {
        Rig3D.Builder builder = Rig3D.builder()
                .joint(Joint3D.named("upper"))
                .joint(Joint3D.named("lower").under("upper").at(2, 1, 0))
                .joint(Joint3D.named("hand").under("lower").at(2, -1, 0));
        Stream.of(constraints).forEach(builder::constraint);
        Character3D character = Character3D.of(builder.build());
        character.update(0);
        return character;
    }

    private static void assertBounds(ModifierOverlay overlay, double left, double top, double right, double bottom) {
        Rectangle2D box = overlay.bounds().orElseThrow();
        assertThat(new double[] {box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()})
                .containsExactly(new double[] {left, top, right, bottom}, within(0.01));
    }

    /** Sums the opacity of all that is painted. */
    private static double ink(ModifierOverlay overlay, double zoom) {
        BufferedImage image = new BufferedImage(400, 400, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.translate(100, 200);
        graphics.scale(zoom, zoom);
        overlay.paint(graphics);
        return IntStream.of(image.getRGB(0, 0, 400, 400, null, 0, 400))
                .mapToDouble(pixel -> (pixel >>> 24) / 255.0)
                .sum();
    }

    @Test
    void aRigWithNoModifiersShowsNothing() {
        ModifierOverlay overlay = ModifierOverlay.of(arm(), VIEW);
        assertThat(overlay.bounds()).isEmpty();
        assertThat(ink(overlay, 1)).isZero();
    }

    @Test
    void theGamesTargetAndPoleShowUntilTheyAreCleared() {
        Character3D character = arm(Ik3D.of("reach", "upper", "lower", "hand"));
        character.constraints().setTarget(0, 9, 0, 0);
        character.constraints().setPole(0, 1, 7, 0);
        character.update(0);
        assertBounds(ModifierOverlay.of(character, VIEW), 0, -70, 90, 0);
        character.constraints().clearTarget(0);
        character.constraints().clearPole(0);
        character.update(0);
        assertBounds(ModifierOverlay.of(character, VIEW), 0, -10, 40, 0);
    }

    @Test
    void whatIsSwitchedOffIsFaintAndLinesKeepTheirWidth() {
        Ik3D ik = Ik3D.of("reach", "upper", "lower", "hand");
        ModifierOverlay on = ModifierOverlay.of(arm(ik), VIEW);
        assertThat(ink(ModifierOverlay.of(arm(ik.weight(0)), VIEW), 1) / ink(on, 1))
                .isBetween(0.3, 0.8);
        assertThat(ink(on, 4) / ink(on, 2)).isBetween(1.7, 2.0);
    }

    @Test
    void aPathShowsWholeWhileItsPartDoes() {
        Character2D character = Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("road"))
                .joint(Joint2D.named("car"))
                .part(Part.on("road").picture("way", Picture.ofPath("way", Spline.through(10, 20, 50, 90))))
                .constraint(PathFollow2D.of("drive", "road", "car").position(0.5f))
                .build());
        character.update(0);
        assertBounds(ModifierOverlay.of(character), 10, 20, 50, 90);
        character.parts().setPicture(0, Rig.NONE);
        character.update(0);
        assertThat(ModifierOverlay.of(character).bounds()).isEmpty();
    }

    @Test
    void aFlatLimbEndsAtItsTipInTheWorld() {
        Character2D character = Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("arm"))
                .constraint(Ik2D.of("reach", "arm").tip(30, 10))
                .build());
        character.placement().setPosition(100, 0);
        character.placement().setMirrored(true);
        character.update(0);
        assertBounds(ModifierOverlay.of(character), 70, 0, 100, 10);
    }

    @Test
    void aLineOfSightLeadsWhereTheFaceDoesWhateverTheJointsAxes() {
        Character3D character = Character3D.of(Rig3D.builder()
                .joint(Joint3D.named("neck").rotation(new Quaternionf().rotationZ((float) Math.PI / 2)))
                .joint(Joint3D.named("head").under("neck").at(2, 0, 0).rotation(new Quaternionf().rotationX(1)))
                .constraint(Look3D.of("look", "head").forward(1, 0, 0))
                .build());
        character.update(0);
        assertBounds(ModifierOverlay.of(character, VIEW), 0, -20, 3, -20);
    }

    @Test
    void radiiGrowWithTheCharacterAndLieWhereTheirJointsDo() {
        Character3D character = arm(Spring3D.of("tail", "lower", "hand")
                .changeBones(bone -> bone.radius(0.5f))
                .colliders(List.of(Collider.capsule("upper", new Vector3f(-3, 0, 0), new Vector3f(-3, 4, 0), 1))));
        character.placement().setScale(2);
        character.constraints().reset();
        character.update(0);
        assertBounds(ModifierOverlay.of(character, VIEW), -80, -100, 90, 20);
    }

    @Test
    void aHitShapeIsFaintWhileItsWindowIsShut() {
        HitShape3D fist = HitShape3D.sphere("fist", "hand", new Vector3f(), 2);
        ModifierOverlay on = ModifierOverlay.of(arm(fist), VIEW);
        assertBounds(on, 20, -20, 60, 20);
        assertThat(ink(ModifierOverlay.of(arm(fist.window("punch")), VIEW), 1)).isBetween(1.0, ink(on, 1) / 2);
    }

    @Test
    void theHitShapesOfPartsShow() {
        Picture blade = Picture.ofHitShape("blade", Mesh.of(new float[] {0, 0, 30, 0, 30, 10}));
        Character2D character = Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("arm").at(5, 0))
                .part(Part.on("arm").picture("blade", blade).showing("blade"))
                .build());
        character.update(0);
        assertBounds(ModifierOverlay.of(character), 5, 0, 35, 10);
    }
}
