package dev.karakuri.spec;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Bodies;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Feet;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.draw.DrawList;
import dev.karakuri.event.EventListener;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.SpriteGrid;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Ragdoll;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.walk.Gait;
import dev.karakuri.walk.Walker;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A small game's frame, which uses every part of the frame path. As a program it prints a figure about itself. */
final class BusyScene {
    private final Crowd<AnimatedCharacter> crowd = new Crowd<>();
    private final List<List<Playback>> repertoires = new ArrayList<>();
    private final float[] output = new float[4096];
    private final FloatBuffer buffer =
            ByteBuffer.allocateDirect(1 << 18).order(ByteOrder.nativeOrder()).asFloatBuffer();
    private final Matrix4f matrix = new Matrix4f();
    private final Vector3f point = new Vector3f();
    private final DrawList list = DrawList.yUp();
    private final List<BoundMotion> motions = new ArrayList<>();
    private final Character2D figure;
    private final Character2D sword;
    private final Snapshot snapshot = new Snapshot();
    private final Asset2D sheet = SpriteGrid.of("hero.png", 96, 128).rpg(0).toAsset();
    private final Character2D sprite = sheet.newCharacter();
    private final Walker walker = Walker.of(sprite, Gait.byName(sheet));
    private final ByteBuffer walkerState = ByteBuffer.allocate(Walker.stateBytes());
    private final Asset2D dressed = Dressed.create();
    private final Character2D dancer = dressed.newCharacter();
    private final Playback punch = Playback.of(dressed.clip("punch")).looping();
    private final Character3D leg = Character3D.of(((Rig3D) Space.SOLID.chain("a", "b", "c"))
            .toBuilder()
                    .constraint(Ik3D.of("plant", "a", "b", "c"))
                    .constraint(Aim3D.of("look", "c").target("a"))
                    .build());
    private final Character3D climber = Character3D.of(((Rig3D) Space.SOLID.chain("a", "b", "c", "d"))
            .toBuilder()
                    .constraint(Ik3D.of("reach", "b", "c", "d").softness(0.3f).turnsTip(true))
                    .constraint(FootPlanting.of("feet", "a").leg("b", "c", "d").lockHeight(0.5f))
                    .build());
    private final SwingingScene springs = new SwingingScene();
    private final DrivenScene sliders = new DrivenScene();
    private final Character3D doll = Character3D.of(((Rig3D) Space.SOLID.chain("a", "b", "c"))
            .toBuilder().constraint(Ragdoll.of("fall", "a", "c")).build());
    private final Playback rise = Playback.of(Space.clip(doll.rig(), "rise", Space.SOLID.xs("b", 0, 1, 1, 2)));
    private final Quaternionf tumble = new Quaternionf();

    private final Reachers reachers = new Reachers();
    private final List<Asset2D> portals = List.of(Portal.create(false), Portal.create(true));
    private final List<Character2D> flames =
            portals.stream().map(Asset2D::newCharacter).toList();
    private final List<Playback> burns =
            portals.stream().map(portal -> Playback.of(portal.clip("burn"))).toList();
    private final Caterpillar caterpillar = new Caterpillar();
    private CrowdWorkers workers;
    private final BusyFencers fencers = new BusyFencers();
    private long checksum;
    private final EventListener listener = event -> checksum += event.name().length();

    BusyScene(int... jointCounts) {
        Dice dice = new Dice(7);
        for (int joints : jointCounts) {
            for (Rig rig : List.of(dice.rig3D(joints, true), dice.rig2D(joints, true))) {
                crowd.add(Space.character(rig));
                List<Playback> repertoire = Stream.generate(() -> Playback.of(dice.eventful(dice.clip(rig, true)))
                                .looping()
                                .fadeIn(0.3))
                        .limit(3)
                        .toList();
                repertoires.add(repertoire);
                Mixer mixer = crowd.get(crowd.size() - 1).mixer();
                mixer.addLayer(Mask.below(rig, joints / 2))
                        .play(Playback.of(BlendSpace.of(repertoire.get(0).clip(), 0)
                                .and(repertoire.get(1).clip(), 1)));
                mixer.addLayer().setAdditive();
                mixer.setRootMotion(RootMotion.of(rig, 0, RootMotion.Axis.X, RootMotion.Axis.HEADING));
            }
        }
        Rig2D rig = dice.figure(5);
        figure = Character2D.of(rig);
        sword = Character2D.of(rig);
        figure.motions().setSmoothing(true);
        for (int i = 0; i < 8; i++) motions.add(dice.motion(rig).bind(rig));
    }

    void frame(int frame) {
        for (int i = 0; i < crowd.size(); i++) direct(crowd.get(i), repertoires.get(i), frame + i);
        cutOut(frame);
        walk(frame);

        constrain(frame);
        // These are slow to interpret, and have done all that they can do by then.
        if (frame % 3000 < 600) touchTheWorld(frame);

        if (frame % 3 == 0) crowd.updatePalettes(AnimatedCharacter.TICK, 0, MatrixLayout.ROWS_3X4, buffer, 0, 1024);
        else if (workers == null) crowd.update(AnimatedCharacter.TICK);
        else workers.update(crowd, AnimatedCharacter.TICK);
        crowd.palettes(0, MatrixLayout.ROWS_3X4, buffer, 0, 1024);
        for (int i = 0; i < crowd.size(); i++) {
            crowd.get(i).events().drain(listener);
            if (frame % 5 == 0) {
                snapshot.save(crowd.get(i));
                snapshot.restore(crowd.get(i));
            }
            sum(crowd.get(i).worlds(output, 0));
            if (crowd.get(i) instanceof Character3D solid) {
                sum(solid.palette(0, MatrixLayout.COLUMNS_4X4, output, 0));
                solid.world(0, matrix);
                solid.toJoint(0, 1, 2, 3, point);
            }
        }
    }

    private void touchTheWorld(int frame) {
        checksum = 31 * checksum + fencers.frame(frame);
        fall(frame);
        burn(frame);
        climb(frame);
        checksum += springs.frame(frame);
        checksum += sliders.frame(frame);
        checksum += reachers.frame(frame);
        checksum += caterpillar.frame(frame);
    }

    private void constrain(int frame) {
        dancer.mixer().play(punch);
        if (frame % 40 < 2) dancer.outfits().wear(frame % 2);
        if (frame % 40 == 30) dancer.outfits().takeOffAll();
        dancer.constraints().setTarget(0, (float) (frame % 17), (float) (frame % 7));
        dancer.constraints().setWeight(0, frame % 10 / 9f);
        snapshot.save(dancer);
        snapshot.restore(dancer);
        dancer.frame();
        list.clear();
        list.add(dancer);
        for (int entry = 0; entry < list.size(); entry++) sum(list.vertices(entry, output, 0));
        leg.constraints().setTarget(0, frame % 9 / 4f, 1, frame % 5 / 4f);
        leg.constraints().setPole(0, 0, 0, 3);
        leg.frame();
        checksum += leg.checksum() + dancer.hitShapes().along(0, 0, 20, 9);
    }

    private void climb(int frame) {
        climber.placement().setPosition(frame % 50 / 40f, 0, 0);
        climber.constraints().setTarget(0, 2, frame % 7 / 4f - 1, 1);
        Feet feet = climber.feet(1);
        feet.position(0, point);
        if (frame % 30 < 25) feet.setGround(0, point.x, frame % 20 < 10 ? 0.2f : -0.1f, point.z, 0.2f, 1, 0);
        else feet.clearGround(0);
        climber.update(AnimatedCharacter.TICK);
        snapshot.save(climber);
        snapshot.restore(climber);
        sum(climber.worlds(output, 0));
    }

    private void fall(int frame) {
        Bodies bodies = doll.bodies(0);
        doll.constraints().setWeight(0, frame % 3 / 2f);
        if (frame % 40 < 20) bodies.set(frame % 2, point.set(frame % 7, 1, frame % 3), tumble.set(frame % 5, 1, 2, 3));
        if (frame % 40 == 20) bodies.fadeInto(rise, 0.5);
        snapshot.save(doll);
        snapshot.restore(doll);
        doll.frame();
        checksum += doll.checksum() + Float.floatToRawIntBits(bodies.rotation(1, tumble).x);
        checksum += Float.floatToRawIntBits(bodies.velocity(1, point).x);
        checksum += Float.floatToRawIntBits(bodies.angularVelocity(1, point).y);
    }

    private void walk(int frame) {
        walker.setKeys(frame % 90 < 20, false, frame % 70 < 20, frame % 110 < 20);
        walker.setStick(frame % 200 < 30 ? 0.7f : 0, 0);
        if (frame % 100 == 50) walker.walkTo(0, 0);
        walker.update(AnimatedCharacter.TICK);
        walker.save(walkerState.clear());
        walker.restore(walkerState.flip());
        sprite.frame();
        checksum += sprite.checksum();
    }

    private void cutOut(int frame) {
        if (frame % 100 == 0) {
            figure.motions().stopAll();
            figure.baseline().restore();
        }
        if (frame % 25 == 0) figure.motions().playFirst(motions.get(frame / 25 % motions.size()));
        figure.attach(sword, frame % 5, frame % 3);
        figure.update(0.013);
        figure.events().drain(listener);
        list.clear();
        list.add(figure);
        for (int entry = 0; entry < list.size(); entry++) sum(list.vertices(entry, output, 0));
        checksum += figure.partAt(0, 0) + (figure.hitbox().overlaps(sword.hitbox()) ? 1 : 0);
    }

    private static void direct(AnimatedCharacter character, List<Playback> repertoire, int frame) {
        Mixer mixer = character.mixer();
        Playback next = repertoire.get(frame % repertoire.size());
        if (frame % 50 == 0 || frame % 300 < 8) mixer.play(next);
        if (frame % 100 == 20) mixer.queue(next);
        if (frame % 25 == 0) mixer.layer(2).blend(next);
        mixer.layer(1).setBlendPosition(frame % 60 / 60f);
        character.placement().setMirrored(frame % 100 > 50);
        if (character instanceof Character3D solid) solid.base().rotate(0, 1, 0, 1, 0);
    }

    private void burn(int frame) {
        list.clear();
        for (int i = 0; i < flames.size(); i++) {
            Character2D flame = flames.get(i);
            if (frame % 90 == 0) flame.mixer().play(burns.get(i));
            flame.placement().setMirrored(frame % 50 > 25);
            snapshot.save(flame);
            snapshot.restore(flame);
            flame.frame();
            list.add(flame);
        }
        for (int entry = 0; entry < list.size(); entry++) sum(list.vertices(entry, output, 0));
    }

    private void sum(int floats) {
        for (int i = 0; i < floats; i++) checksum = checksum * 31 + Float.floatToRawIntBits(output[i]);
    }

    public static void main(String[] args) {
        switch (args[0]) {
            case "checksum" -> {
                // There are enough characters for two threads to share, at joint counts that are awkward for vectors.
                BusyScene scene = new BusyScene(1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 1, 2, 3, 1, 2, 3);
                scene.workers = new CrowdWorkers(Integer.parseInt(args[1]));
                for (int frame = 0; frame < 600; frame++) scene.frame(frame);
                System.out.println(scene.checksum);
            }
            case "garbage" -> {
                BusyScene scene = new BusyScene(2);
                // The first frames load classes and grow buffers.
                for (int frame = 0; frame < 3000; frame++) scene.frame(frame);
                System.out.println(Garbage.of(10_000, scene::frame));
            }
            default -> {
                Kernels.warmUp();
                System.out.println(Garbage.onceCompiled(3000, new BusyScene(30)::frame));
            }
        }
    }
}
