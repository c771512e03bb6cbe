package dev.karakuri.samples;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Playback;

/**
 * Turns a player's input into a character that stands, walks and runs. It knows no engine, so the games in both share it.
 *
 * <p>It belongs to its character's thread, and a frame allocates nothing.
 */
public final class Steering {
    /** The speeds at which the hero's clips were animated, in metres a second. */
    public static final float WALK = 2.5f, RUN = 7.6f;

    private static final float ACCELERATION = 12, DEGREES_A_SECOND = 540;

    private final Character3D character;
    private float speed, heading;

    /** Starts to steer a character that faces along z, with the asset's clips "idle", "walk" and "run". */
    public Steering(Asset3D asset, Character3D character) {
        this.character = character;
        BlendSpace gait = BlendSpace.of(asset.clip("idle"), 0)
                .and(asset.clip("walk"), WALK)
                .and(asset.clip("run"), RUN);
        character.mixer().play(Playback.of(gait));
    }

    /** Takes one frame's input: the direction to go in along the ground, which is (0, 0) to stop. Call it before the update. */
    public void steer(float x, float z, boolean running, float dt) {
        boolean moving = x != 0 || z != 0;
        float wantedSpeed = !moving ? 0 : running ? RUN : WALK;
        speed += limit(wantedSpeed - speed, ACCELERATION * dt);
        character.mixer().setBlendPosition(speed);

        if (moving) {
            double wantedHeading = Math.toDegrees(Math.atan2(x, z));
            float turn = limit(Math.IEEEremainder(wantedHeading - heading, 360), DEGREES_A_SECOND * dt);
            heading += turn;
            character.placement().rotate(turn, 0, 1, 0);
        }

        double radians = Math.toRadians(heading), distance = speed * dt;
        character.placement().translate(distance * Math.sin(radians), 0, distance * Math.cos(radians));
    }

    private static float limit(double change, float most) {
        return (float) Math.max(-most, Math.min(most, change));
    }
}
