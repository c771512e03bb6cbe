package dev.karakuri.motion.internal;

import dev.karakuri.motion.Move;
import dev.karakuri.rig.internal.CompiledRig2D;
import org.joml.Vector2f;

/** The moves of the character's position. */
public final class Travelling {
    private Travelling() {}

    public static Action travel(Move move, CompiledRig2D rig, int joint) {
        Vector2f by = move.pair("by");
        boolean inSizes = move.has("sizes");
        Envelope envelope = new Envelope(move);
        return new Action() {
            @Override
            void begin(Stage stage) {
                if (envelope.atStart() != 0) go(stage, envelope.atStart());
            }

            @Override
            void advance(Stage stage, float ticks) {
                go(stage, envelope.ofStep(stage, ticks));
            }

            private void go(Stage stage, double share) {
                double x = by.x * share, y = by.y * share;
                if (inSizes)
                    stage.travelAlongHitbox(
                            x * stage.pose[rig.hitboxRows.width()], y * stage.pose[rig.hitboxRows.height()]);
                else stage.travel(x, y);
            }
        };
    }

    public static Action place(Move move, CompiledRig2D rig, int joint) {
        Vector2f position = move.pair("to");
        return new Action() {
            @Override
            void begin(Stage stage) {
                if (move.ticks() == 0) advance(stage, 0);
            }

            @Override
            void advance(Stage stage, float ticks) {
                stage.placement.setPosition(position.x, position.y);
            }
        };
    }
}
