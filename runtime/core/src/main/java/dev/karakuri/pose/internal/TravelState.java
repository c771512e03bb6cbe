package dev.karakuri.pose.internal;

import dev.karakuri.pose.Travel;

/** Adds up one update's movement, and passes it on to the placement unless the game does that. */
public final class TravelState implements Travel {
    public final PlacementState placement;
    private boolean automatic = true;
    private double x;
    private double y;
    private double z;
    private float turn;

    public TravelState(PlacementState placement) {
        this.placement = placement;
    }

    public boolean isAutomatic() {
        return automatic;
    }

    public void clear() {
        x = 0;
        y = 0;
        z = 0;
        turn = 0;
    }

    /** Adds a movement along the world's axes. */
    public void add(double x, double y, double z) {
        // A motion can grow a length until it overflows, and an update must not throw for what a file said.
        if (!Double.isFinite(placement.x + x + placement.y + y + placement.z + z)) return;
        if (automatic) placement.translate(x, y, z);
        this.x += x;
        this.y += y;
        this.z += z;
    }

    /** Adds a movement along the rig's axes, and then a turn. */
    public void addOwn(double x, double y, double z, double degrees) {
        add(placement.placed(0, x, y, z), placement.placed(1, x, y, z), placement.placed(2, x, y, z));
        if (!Float.isFinite((float) degrees)) return;
        if (automatic && degrees != 0) placement.turn(degrees);
        turn += (float) degrees;
    }

    public void declare(StateVisitor state) {
        automatic = state.flag(automatic);
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public double z() {
        return z;
    }

    @Override
    public float turn() {
        return turn;
    }

    @Override
    public void setAutomatic(boolean automatic) {
        this.automatic = automatic;
    }
}
