package dev.karakuri.samples;

import static dev.karakuri.motion.Moves.TRAVEL;
import static dev.karakuri.motion.Moves.TURN;

import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import java.util.Locale;
import org.joml.Vector2f;

/** Builds a cut-out figure of 15 coloured blocks, and a walk and a wave for it, in code. Run it to see them combine. */
public final class BlockFigure {
    private static final int SKIN = 0xF2C094;
    private static final int SHIRT = 0x3D7DCA;
    private static final int TROUSERS = 0x39405C;
    private static final int SHOES = 0x5C3A21;
    private static final int HALF_STRIDE = 16;

    private BlockFigure() {}

    /** Builds the figure, with the looping motions {@code walk} and {@code wave}. */
    public static Asset2D create() {
        return Asset2D.of(rig(), List.of(), List.of(walk(), wave()));
    }

    private static Rig2D rig() {
        Rig2D.Builder rig = Rig2D.builder().hitbox(new Box(30, 112, 15, 112));
        rig.joint(Joint2D.named("hips").at(0, -52)).part(block("hips", TROUSERS, new Box(18, 12, 9, 6), 0));
        limb(rig, "torso", "hips", 9, 2, SHIRT, new Box(20, 32, 10, 32), 1);
        rig.joint(Joint2D.named("head").under("torso").at(10, 0).pinned(true));
        rig.part(block("head", SKIN, new Box(22, 22, 11, 22), 2).picture("blush", Picture.ofColor(0xF29C8A)));
        for (String side : List.of("L", "R")) {
            float near = side.equals("R") ? 1 : -1;
            limb(rig, "arm" + side, "torso", 10, 4, SHIRT, new Box(8, 18, 4, 2), 6 * near);
            limb(rig, "forearm" + side, "arm" + side, 4, 17, SKIN, new Box(7, 14, 3.5f, 1), 6 * near);
            limb(rig, "hand" + side, "forearm" + side, 3.5f, 13, SKIN, new Box(8, 7, 4, 1), 6 * near);
            limb(rig, "thigh" + side, "hips", 9, 8, TROUSERS, new Box(11, 25, 5.5f, 2), 3 * near);
            limb(rig, "shin" + side, "thigh" + side, 5.5f, 24, TROUSERS, new Box(9, 24, 4.5f, 1), 3 * near);
            limb(rig, "foot" + side, "shin" + side, 4.5f, 23, SHOES, new Box(16, 6, 5, 0), 3 * near);
        }
        return rig.build();
    }

    /** Pins a joint to a point of its parent's block, and gives it a block of its own. */
    private static void limb(
            Rig2D.Builder rig, String name, String parent, float x, float y, int color, Box box, float depth) {
        rig.joint(Joint2D.named(name).under(parent).at(x, y).pinned(true)).part(block(name, color, box, depth));
    }

    private static Part block(String joint, int color, Box box, float depth) {
        return Part.on(joint).box(box).depth(depth).picture("plain", Picture.ofColor(color));
    }

    private static Motion walk() {
        return Motion.builder("walk")
                .append(stride("R", "L"), 1)
                .append(stride("L", "R"), 1)
                .looping(true)
                .build();
    }

    private static Motion stride(String front, String back) {
        return Motion.builder("stride")
                .add(TRAVEL.onCharacter().by(32, 0).over(HALF_STRIDE))
                .add(TURN.on("thigh" + front).to(-26).at(3.4f).over(HALF_STRIDE))
                .add(TURN.on("shin" + front).to(6).at(3).over(HALF_STRIDE))
                .add(TURN.on("thigh" + back).to(20).at(3).over(HALF_STRIDE))
                .add(TURN.on("shin" + back).to(34).at(3).over(HALF_STRIDE))
                .add(TURN.on("arm" + front).to(22).at(3).over(HALF_STRIDE))
                .add(TURN.on("arm" + back).to(-22).at(3).over(HALF_STRIDE).andWait())
                .build();
    }

    private static Motion wave() {
        Motion swing = Motion.builder("swing")
                .add(TURN.on("forearmR").to(-50).at(7).over(8).andWait())
                .add(TURN.on("forearmR").to(4).at(7).over(8).andWait())
                .build();
        return Motion.builder("wave")
                .add(Moves.show("head", "blush"))
                .add(TURN.on("armR").to(-125).at(12).over(48))
                .append(swing, 3)
                .looping(true)
                .build();
    }

    /** Walks and waves for a second, and prints where the hand is. */
    public static void main(String[] args) {
        Asset2D asset = create();
        Character2D figure = asset.newCharacter();
        int hand = asset.rig().joint("handR");
        figure.motions().ensurePlaying(asset.motion("walk"));
        figure.motions().ensurePlaying(asset.motion("wave"));
        Vector2f position = new Vector2f();
        for (int tick = 10; tick <= 60; tick += 10) {
            figure.frame(10);
            figure.worldPosition(hand, position);
            System.out.printf(Locale.ROOT, "tick %d: the hand is at (%.1f, %.1f)%n", tick, position.x, position.y);
        }
    }
}
