package dev.karakuri.walk;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Time;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The top-down walk of a classic RPG: eight directions, all equally fast. Feed it keys, a stick or a goal, and call
 * {@link #update} before the character's own.
 *
 * <p>On a diagonal it faces the key that has been held longest. Opposite keys cancel. When it stops it keeps its facing,
 * which at first is down. The ground's axes are x and y in 2D; in 3D they are x and z, and every y here stands for z.
 *
 * <p>For one thread at a time, along with its character. Nothing here allocates.
 */
public final class Walker {
    private static final int STATE_NUMBERS = 11;

    private static final int STATE_BYTES = STATE_NUMBERS * Double.BYTES + Integer.BYTES + 3;

    private static final int EIGHT_WAY = 1, AUTOMATIC = 2, HAS_GOAL = 4, MOVING = 8, TURNING = 16;

    private final Steering steering = new Steering();
    private final Body body;
    private final @Nullable AnimatedCharacter character;
    private @Nullable Gait gait;

    private double speed = 120;
    private double turnRate = 720;
    private boolean automatic = true;
    private boolean hasGoal;
    private double goalX;
    private double goalY;
    private boolean moving;
    private double movementX;
    private double movementY;

    /** The facing whose clips show. */
    private Direction shown = Direction.DOWN;

    /** Whether a 3D character has yet to turn to the heading, which is a unit vector on the screen. */
    private boolean turning;

    private double headingRight;
    private double headingUp;

    private Walker(Body body, @Nullable AnimatedCharacter character) {
        this.body = body;
        this.character = character;
    }

    /** Makes a walker that moves a character and plays its gait. In 2D, y points as the character's placement says. */
    public static Walker of(AnimatedCharacter character, Gait gait) {
        Walker walker = of(character);
        walker.setGait(gait);
        return walker;
    }

    /** Makes a walker that moves a character, and plays nothing. */
    public static Walker of(AnimatedCharacter character) {
        return new Walker(
                character instanceof Character3D solid
                        ? new Body.Solid(solid.placement())
                        : new Body.Flat(((Character2D) character).placement()),
                character);
    }

    /** Makes a walker with no character, at the origin of a world whose y points down. */
    public static Walker yDown() {
        return new Walker(new Body.Bare(false), null);
    }

    /** Makes a walker with no character, at the origin of a world whose y points up. */
    public static Walker yUp() {
        return new Walker(new Body.Bare(true), null);
    }

    /**
     * Changes the clips. They play on the mixer's first layer, so play anything else on a layer above; or pass null, to
     * have that layer back.
     */
    public void setGait(@Nullable Gait gait) {
        if (gait != null && (character == null || gait.rig() != character.rig())) {
            throw new IllegalArgumentException("the gait's clips are not for the rig of this walker's character");
        }
        this.gait = gait;
        animate(moving, moving, 1);
    }

    /** Sets the full speed, in units a second: 120 at first. */
    public void setSpeed(double speed) {
        this.speed = Require.notNegative("speed", speed);
    }

    /** Sets how fast a 3D character, whose front is +z, turns toward its heading: 720 degrees a second at first. */
    public void setTurnRate(double degreesPerSecond) {
        turnRate = Require.notNegative("turn rate", degreesPerSecond);
    }

    /** Says whether it faces along diagonals too, which at first it does not. */
    public void setEightWay(boolean eightWay) {
        steering.eightWay = eightWay;
        steering.settle();
    }

    /** Sets how far the stick may lean with no effect, from 0 to under 1: 0.2 at first. */
    public void setDeadZone(double radius) {
        steering.deadZone = checkedDeadZone(radius);
        steering.settle();
    }

    private static double checkedDeadZone(double radius) {
        if (!(radius >= 0 && radius < 1))
            throw new IllegalArgumentException("the dead zone must be from 0 to under 1, but is " + radius);
        return radius;
    }

    /** Says whether it makes its movement itself, as it does at first, or only reports it for the game's collisions. */
    public void setAutomatic(boolean automatic) {
        this.automatic = automatic;
    }

    /** Holds the key for up, down, left or right. Pressing it again, as key repeat does, changes nothing. */
    public void press(Direction key) {
        hold(HeldKeys.with(steering.keys, key, true));
    }

    /** Lets go of a key. */
    public void release(Direction key) {
        hold(HeldKeys.with(steering.keys, key, false));
    }

    /** Takes the polled state of the four keys. Of keys that go down together, a vertical one counts as the older. */
    public void setKeys(boolean up, boolean down, boolean left, boolean right) {
        int keys = HeldKeys.with(HeldKeys.with(steering.keys, Direction.UP, up), Direction.DOWN, down);
        hold(HeldKeys.with(HeldKeys.with(keys, Direction.LEFT, left), Direction.RIGHT, right));
    }

    /** Lets go of all keys and the stick, and forgets the goal. Call it when the window loses focus. */
    public void releaseAll() {
        hasGoal = false;
        steering.keys = HeldKeys.NONE;
        setStick(0, 0);
    }

    private void hold(int keys) {
        if (keys == steering.keys) return;
        steering.keys = keys;
        steering.settle();
    }

    /**
     * Leans the stick, each number from -1 to 1. The speed, and the pace of the walk clip, grow from 0 at the dead zone's
     * edge to full at a length of 1 or more. Keys beat the stick.
     */
    public void setStick(float right, float up) {
        Require.finite("the stick", right);
        steering.stickUp = Require.finite("the stick", up);
        steering.stickRight = right;
        steering.settle();
    }

    /** Faces a direction without moving. While it walks, the way that it goes wins. */
    public void face(Direction direction) {
        steering.facing = Objects.requireNonNull(direction, "direction");
        head(direction.right, direction.up);
        steering.settle();
    }

    /** Walks straight to a point at full speed, and stops on it. Any key or stick that moves it cancels this. */
    public void walkTo(double x, double y) {
        Require.finite("x", x);
        goalY = Require.finite("y", y);
        goalX = x;
        hasGoal = true;
    }

    /** Tells whether it is still on its way to a point. */
    public boolean hasGoal() {
        return hasGoal;
    }

    /**
     * Walks for some seconds, at the character's time scale, and chooses the clip. It does not update the character.
     *
     * @param dt one that is negative or not finite is refused, and nothing changes
     */
    public void update(double dt) {
        double seconds = Require.notNegative("dt", dt) * (character == null ? 1 : character.timeScale());
        double reach = Require.finite("the distance", speed * seconds);
        // The body would refuse such a step only once the walker itself had changed.
        double span = Math.abs(body.x()) + Math.abs(body.y()) + (hasGoal ? Math.abs(goalX) + Math.abs(goalY) : 0);
        Require.finite("the position after the step", span + reach);
        boolean wasMoving = moving;
        moving = steering.effort > 0;
        hasGoal &= !moving;
        movementX = moving ? steering.right * steering.effort * reach : 0;
        movementY = moving ? steering.up * steering.effort * reach * upward() : 0;
        if (moving) head(steering.right, steering.up);
        if (hasGoal) approachGoal(reach);

        if (automatic && (movementX != 0 || movementY != 0)) body.translate(movementX, movementY);
        if (turning) turning = !body.turnToward(headingRight, headingUp * upward(), turnRate * seconds);
        animate(wasMoving, moving || movementX != 0 || movementY != 0, hasGoal ? 1 : steering.effort);
    }

    private void approachGoal(double reach) {
        double x = goalX - body.x(), y = goalY - body.y();
        double distance = Math.sqrt(x * x + y * y);
        moving = hasGoal = distance > reach + speed * Time.slack(0);
        movementX = hasGoal ? x * (reach / distance) : x;
        movementY = hasGoal ? y * (reach / distance) : y;
        if (distance <= speed * Time.slack(0)) return;
        head(x / distance, y / distance * upward());
        steering.faceToward(headingRight, headingUp);
    }

    private void head(double right, double up) {
        headingRight = right;
        headingUp = up;
        turning = true;
    }

    private double upward() {
        return body.yUp() ? 1 : -1;
    }

    /** The facing is rounded, and ignores the newer key, so where it has no clips the true heading chooses them. */
    private Direction facingToShow(Gait gait, boolean wasMoving, boolean stepped) {
        Direction facing = steering.facing;
        if (gait.has(facing)) return facing;
        if (!stepped) return gait.nearest(facing.right, facing.up, shown);
        if (wasMoving && gait.keeps(shown, headingRight, headingUp)) return shown;
        return gait.nearest(headingRight, headingUp, shown);
    }

    private void animate(boolean wasMoving, boolean stepped, double pace) {
        if (gait == null || character == null) return;
        shown = facingToShow(gait, wasMoving, stepped);
        Gait.Side side = gait.side(shown);
        if (gait.mirrors) character.placement().setMirrored(side.mirrored());
        if (moving) {
            character.mixer().play(wasMoving ? side.walkOn() : side.walk());
            character.mixer().setSpeed(side.walk().clip(), pace);
        } else {
            character.mixer().play(wasMoving ? side.idle() : side.idleOn());
        }
    }

    /** Returns the way that it faces. */
    public Direction facing() {
        return steering.facing;
    }

    /** Tells whether it was walking at the end of the last update. */
    public boolean isMoving() {
        return moving;
    }

    /** Copies out how far it wanted to go in the last update. */
    public Vector2d movement(Vector2d dest) {
        return dest.set(movementX, movementY);
    }

    /** Copies out where it stands on the ground. */
    public Vector2d position(Vector2d dest) {
        return dest.set(body.x(), body.y());
    }

    /** Moves it over the ground: by as much of its movement as the game's collisions allow, for instance. */
    public void translate(double x, double y) {
        body.translate(Require.finite("x", x), Require.finite("y", y));
    }

    /**
     * Puts its input, facing and settings at a buffer's position, as {@link #stateBytes()} bytes. Save its character with
     * a {@link Snapshot}. Like a snapshot's, the bytes are for one release.
     */
    public void save(ByteBuffer dest) {
        Objects.checkFromIndexSize(dest.position(), STATE_BYTES, dest.limit());
        int flags = (steering.eightWay ? EIGHT_WAY : 0)
                | (automatic ? AUTOMATIC : 0)
                | (hasGoal ? HAS_GOAL : 0)
                | (moving ? MOVING : 0)
                | (turning ? TURNING : 0);
        dest.putDouble(speed).putDouble(turnRate).putDouble(steering.deadZone);
        dest.putDouble(steering.stickRight)
                .putDouble(steering.stickUp)
                .putDouble(goalX)
                .putDouble(goalY);
        dest.putDouble(headingRight).putDouble(headingUp).putDouble(body.x()).putDouble(body.y());
        dest.putInt(steering.keys)
                .put((byte) steering.facing.index())
                .put((byte) shown.index())
                .put((byte) flags);
    }

    /**
     * Reads back what {@link #save} wrote, from a buffer's position. Only a walker with no character takes its position.
     *
     * @throws IllegalArgumentException if the bytes are not a walker's state; nothing then changes
     */
    public void restore(ByteBuffer source) {
        check(source);
        speed = source.getDouble();
        turnRate = source.getDouble();
        steering.deadZone = source.getDouble();
        steering.stickRight = source.getDouble();
        steering.stickUp = source.getDouble();
        goalX = source.getDouble();
        goalY = source.getDouble();
        headingRight = source.getDouble();
        headingUp = source.getDouble();
        double x = source.getDouble(), y = source.getDouble();
        if (body instanceof Body.Bare bare) bare.moveTo(x, y);
        steering.keys = source.getInt();
        steering.facing = Direction.ALL[source.get()];
        shown = Direction.ALL[source.get()];
        int flags = source.get();
        steering.eightWay = (flags & EIGHT_WAY) != 0;
        automatic = (flags & AUTOMATIC) != 0;
        hasGoal = (flags & HAS_GOAL) != 0;
        moving = (flags & MOVING) != 0;
        turning = (flags & TURNING) != 0;
        steering.settle();
        movementX = 0;
        movementY = 0;
    }

    private static void check(ByteBuffer source) {
        if (source.remaining() < STATE_BYTES)
            throw new IllegalArgumentException("a walker's state takes " + STATE_BYTES + " bytes, but only "
                    + source.remaining() + " remain in the buffer");
        int start = source.position(), keys = start + STATE_NUMBERS * Double.BYTES;
        boolean valid = source.getDouble(start) >= 0
                && source.getDouble(start + Double.BYTES) >= 0
                && HeldKeys.isValid(source.getInt(keys))
                && Byte.toUnsignedInt(source.get(keys + Integer.BYTES)) < Direction.ALL.length
                && Byte.toUnsignedInt(source.get(keys + Integer.BYTES + 1)) < Direction.ALL.length;
        for (int at = start; valid && at < keys; at += Double.BYTES) valid = Double.isFinite(source.getDouble(at));
        if (!valid) throw new IllegalArgumentException("these bytes are not a walker's state");
        checkedDeadZone(source.getDouble(start + 2 * Double.BYTES));
    }

    /** Counts the bytes that {@link #save} writes. A later release may need more. */
    public static int stateBytes() {
        return STATE_BYTES;
    }
}
