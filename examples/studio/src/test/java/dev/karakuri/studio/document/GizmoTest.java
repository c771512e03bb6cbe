package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.java2d.Painter;
import dev.karakuri.motion.Motion;
import dev.karakuri.pose.Hitbox;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GizmoTest {
    private static final Vector3fc RIGHT = new Vector3f(1, 0, 0);

    @TempDir
    Path folder;

    private static Document arm(boolean yUp) {
        Rig2D rig = Rig2D.builder()
                .yUp(yUp)
                .joint(Joint2D.named("root"))
                .joint(Joint2D.named("upper").under("root").at(0, yUp ? 100 : -100))
                .joint(Joint2D.named("lower").under("upper").at(50, 0).angle(-90))
                .part(Part.on("lower").box(new Box(40, 10, 0, 5)).picture("plain", Picture.ofColor(0)))
                .build();
        return Document.of(Asset2D.of(rig, List.of(), List.of()));
    }

    private static Document leg() {
        Rig3D rig = Rig3D.builder()
                .joint(Joint3D.named("root"))
                .joint(Joint3D.named("hip").under("root").at(0, 1, 0))
                .joint(Joint3D.named("knee").under("hip").at(0, -0.5f, 0.1f))
                .joint(Joint3D.named("foot").under("knee").at(0, -0.5f, -0.1f))
                .build();
        return Document.of(Asset3D.of(rig, List.of()));
    }

    private static AnimatedCharacter shown(Document document, boolean mirrored) {
        Preview preview = new Preview(document, event -> {});
        preview.setMirrored(mirrored);
        return preview.character();
    }

    private static Gizmo first(Document document) {
        return Gizmo.allOf(document.rig()).get(0);
    }

    private static Document drag(Document document, int handle, float x, float y) {
        return first(document).dragged(document, shown(document, false), RIGHT, handle, new Vector3f(x, y, 0));
    }

    private static List<Vector3f> handles(Document document) {
        return first(document).handles(shown(document, false), RIGHT);
    }

    @Test
    void everyHandleFollowsTheMouseMirroredOrNotAndIsSavedSo() throws Exception {
        for (Document bare : List.of(arm(false), arm(true), leg())) {
            boolean flat = bare.rig() instanceof Rig2D;
            Vector3f by = flat ? new Vector3f(-7, 3, 0) : new Vector3f(0.1f, 0.2f, 0.05f);
            for (Gizmo.Kind kind : Gizmo.Kind.values()) {
                for (boolean mirrored : new boolean[] {false, true}) {
                    Document made = Gizmo.add(bare, kind, flat ? "lower" : "foot");
                    Vector3f before =
                            first(made).handles(shown(made, mirrored), RIGHT).get(0);
                    Path file = folder.resolve("made.karakuri.json");
                    Assets.write(
                            first(made)
                                    .dragged(made, shown(made, mirrored), RIGHT, 0, by)
                                    .toAsset(),
                            file);
                    Document read = Document.of(Assets.read(file));
                    assertThat(first(read)
                                    .handles(shown(read, mirrored), RIGHT)
                                    .get(0)
                                    .distance(before.add(by)))
                            .as("%s", first(made))
                            .isLessThan(0.01f);
                    assertThat(Gizmo.allOf(first(read).removed(read).rig())).isEmpty();
                }
            }
        }
    }

    @Test
    void aNewHitShapeCoversThePictureAndStaysARectangle() {
        Document made = Gizmo.add(arm(false), Gizmo.Kind.HIT_SHAPE, "lower");
        Character2D figure = Character2D.of(made.flat());
        assertThat(figure.hitShapes().at(54, -139)).isEqualTo(made.flat().part("lowerHit"));
        assertThat(figure.hitShapes().at(54, -141)).isEqualTo(Rig.NONE);
        assertThat(drag(made, 2, 2, -10)
                        .flat()
                        .parts()
                        .get(1)
                        .pictures()
                        .get("on")
                        .mesh()
                        .vertices())
                .containsExactly(0, -5, 50, -5, 50, 7, 0, 7);
        assertThat(drag(made, Gizmo.BODY, 2, -10)
                        .flat()
                        .parts()
                        .get(1)
                        .pictures()
                        .get("on")
                        .mesh()
                        .vertices())
                .containsExactly(10, -3, 50, -3, 50, 7, 10, 7);
    }

    @Test
    void aFlippedShapesHandlesAreWhereItHits() {
        Document made = RigEdits.changePart(
                Gizmo.add(arm(false), Gizmo.Kind.HIT_SHAPE, "lower"), "lowerHit", part -> part.flipped(true));
        float[] corners = new float[8];
        Character2D.of(made.flat()).hitShapes().positions(1, corners, 0);
        for (int i = 0; i < 4; i++)
            assertThat(handles(made).get(i).distance(corners[2 * i], corners[2 * i + 1], 0))
                    .isLessThan(0.01f);
    }

    @Test
    void movingAPivotLeavesTheHitShapeWhereItIs() {
        Document made = Gizmo.add(arm(true), Gizmo.Kind.HIT_SHAPE, "lower");
        Document pivoted = made.withRig(Posing.pivoted(made.flat(), "lower", new Vector2f(53, 80)));
        assertThat(handles(pivoted).get(2).distance(handles(made).get(2))).isLessThan(0.02f);
    }

    @Test
    void aNewTargetLeavesThePoseAloneAndThenLeadsTheLimb() {
        Document made = Gizmo.add(arm(false), Gizmo.Kind.IK, "lower");
        assertThat(Posing.positionOf(made.flat(), "lower").distance(50, -100)).isLessThan(0.05f);
        Vector3f tip = JointSpace.atRest(drag(made, 0, 10, 30).rig(), "lower").toWorld(new Vector3f(40, 0, 0));
        assertThat(tip.distance(60, -110, 0)).isLessThan(0.05f);

        Document lifted = drag(Gizmo.add(leg(), Gizmo.Kind.IK, "foot"), 0, 0, 0.3f);
        assertThat(JointSpace.atRest(lifted.rig(), "foot").origin().y).isCloseTo(0.3f, within(1e-3f));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Gizmo.add(leg(), Gizmo.Kind.IK, "hip"))
                .withMessageContaining("end of a limb");
    }

    @Test
    void everyFieldKeepsWhatItIsGivenAndTheOrderOfConstraints() {
        for (Document bare : List.of(arm(false), leg())) {
            Document all = bare;
            for (Gizmo.Kind kind : Gizmo.Kind.values())
                all = Gizmo.add(all, kind, bare.rig() instanceof Rig2D ? "lower" : "foot");
            for (int index = 0; index < 3; index++) {
                List<Gizmo.Field> fields = Gizmo.allOf(all.rig()).get(index).fields();
                for (int i = 0; i < fields.size(); i++) {
                    Document changed;
                    Object wanted;
                    if (fields.get(i) instanceof Gizmo.Amount amount) {
                        wanted = 0.25f;
                        changed = amount.edit().apply(all, 0.25f);
                    } else if (fields.get(i) instanceof Gizmo.Flag flag) {
                        wanted = !flag.value();
                        changed = flag.edit().apply(all, !flag.value());
                    } else {
                        wanted = "jab";
                        changed = ((Gizmo.Text) fields.get(i)).edit().apply(all, "jab");
                    }
                    assertThat(Gizmo.allOf(changed.rig()).get(index).fields().get(i))
                            .extracting("value")
                            .isEqualTo(wanted);
                }
            }
        }
    }

    @Test
    void removingAConstraintTakesItsKeysAndLeavesTheClipsWindows() {
        Animation kick = Animation.builder("kick")
                .track(Track.of("footHit", Property.WEIGHT).step(0, 1))
                .marker(0.2, "down")
                .window(0, 0.5, Event.named("hot"))
                .build();
        Document made = Gizmo.add(leg(), Gizmo.Kind.HIT_SHAPE, "foot").withAnimations(List.of(kick));
        Animation left = first(made).removed(made).animations().get(0);
        assertThat(left.tracks()).isEmpty();
        assertThat(left.windows()).extracting(window -> window.event().name()).containsExactly("hot");
        assertThat(left.markers()).extracting(marker -> marker.name()).containsExactly("down");
    }

    @Test
    void aHitboxStandsOnTheGroundAndGrowsUpward() {
        assertThat(HitboxEdits.fitted(arm(false)).flat().hitbox()).isEqualTo(new Box(10, 140, -45, 140));
        assertThat(HitboxEdits.fitted(arm(true)).flat().hitbox()).isEqualTo(new Box(10, 100, -45, 100));
        for (boolean yUp : new boolean[] {false, true}) {
            Document pinned = RigEdits.changeJoint(arm(yUp), "root", joint -> joint.pinned(true));
            Document typed =
                    HitboxEdits.changed(HitboxEdits.changed(pinned, new Box(60, 0, 0, 0)), new Box(60, 150, 30, 0));
            Hitbox hitbox = Character2D.of(typed.flat()).hitbox();
            assertThat(hitbox.point(0.5f, 1, new Vector2d()).length()).isZero();
            assertThat(hitbox.point(0.5f, 0, new Vector2d()).y).isEqualTo(yUp ? 150 : -150);
            assertThat(Posing.positionOf(typed.flat(), "root").length()).isLessThan(0.01f);
        }
    }

    @Test
    void aModelsNewTargetIsSavedBesideItAndSurvivesAReload() throws Exception {
        Path model = folder.resolve("leg.json"), beside = folder.resolve("leg.karakuri.json");
        Assets.write(leg().toAsset(), model);
        Document opened = Document.of(Assets.read(model)),
                lifted = drag(Gizmo.add(opened, Gizmo.Kind.IK, "foot"), 0, 0, 0.3f);
        ModelFiles.save(Assets.reader(), lifted, model, beside);
        assertThat(Assets.modelOf(beside)).contains(model);
        Document reloaded = ModelEdits.carry(opened, lifted, new LoadedDocument(opened, Painter.ofFiles(), List.of()))
                .document();
        for (Rig rig : List.of(Assets.read(beside).rig(), reloaded.rig()))
            assertThat(JointSpace.atRest(rig, "foot").origin().y).isCloseTo(0.3f, within(1e-3f));
    }

    @Test
    void aSwitchActsAtItsTickAndLeavesTheOtherMovesAlone() {
        Document made = RigEdits.changePart(
                Gizmo.add(arm(false), Gizmo.Kind.HIT_SHAPE, "lower"), "lowerHit", part -> part.showing(null));
        PolygonGizmo shape = (PolygonGizmo) first(made);
        String script = "turn upper to 60 for 6, wait # out\nwait 4\nturn upper to 0 for 6";
        assertThat(ShapeSwitch.inserted(script, shape, false, 4))
                .startsWith("turn upper to 60 for 6 # out\nwait 4\nhide lowerHit\nwait 2\nwait 4\n");
        // Frame 0 is the baseline, before a motion has run its first tick.
        for (int on = 1; on < 14; on++) {
            Preview plain = playing(made, script),
                    switched =
                            playing(
                                    made,
                                    ShapeSwitch.inserted(
                                            ShapeSwitch.inserted(script, shape, true, on), shape, false, on + 2));
            for (int tick = 0; tick < 16; tick++) {
                plain.seek((tick + 0.5) / 60);
                switched.seek((tick + 0.5) / 60);
                Character2D figure = (Character2D) switched.character();
                assertThat(figure.pose().angle(1))
                        .isCloseTo(((Character2D) plain.character()).pose().angle(1), within(1e-3f));
                assertThat(figure.hitShapes().vertexCount(1) > 0)
                        .as("on at %d, seen at %d", on, tick)
                        .isEqualTo(tick >= on && tick < on + 2);
            }
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeSwitch.inserted("repeat 2 {\nwait 4\n}", shape, true, 1))
                .withMessageContaining("repeat");
    }

    private static Preview playing(Document document, String script) {
        Preview preview = new Preview(
                MotionEdits.setScript(
                        MotionEdits.add(document, Motion.builder("punch").build()), "punch", script),
                event -> {});
        preview.play("punch");
        return preview;
    }

    @Test
    void makingAndDraggingOneCanBeUndoneAndSurvivesACrash() throws Exception {
        for (Document bare : List.of(arm(false), leg())) {
            for (Gizmo.Kind kind : Gizmo.Kind.values()) {
                History history = new History(bare);
                history.edit(
                        "Add",
                        null,
                        document -> Gizmo.add(document, kind, bare.rig() instanceof Rig2D ? "lower" : "foot"));
                List<Vector3f> made = handles(history.document());
                history.edit("Drag", null, document -> drag(document, 0, 0.5f, 0.25f));
                List<Vector3f> dragged = handles(history.document());
                assertThat(dragged).isNotEqualTo(made);

                Recovery recovery = Recovery.in(folder.resolve("recovery"));
                recovery.keep(history.document(), null);
                assertThat(handles(recovery.read(Assets.reader()).loaded().document()))
                        .isEqualTo(dragged);
                recovery.discard();

                history.undo();
                assertThat(handles(history.document())).isEqualTo(made);
                history.undo();
                assertThat(Gizmo.allOf(history.document().rig())).isEmpty();
            }
        }
    }
}
