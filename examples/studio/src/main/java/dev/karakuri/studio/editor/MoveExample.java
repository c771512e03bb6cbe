package dev.karakuri.studio.editor;

import dev.karakuri.formats.script.MotionScript;
import java.util.List;

/** An example of every kind of move, with what it does. */
record MoveExample(String line, String meaning) {
    private static final String JOINT = "arm";

    static final List<MoveExample> ALL = List.of(
            new MoveExample("turn arm to 30 ease smooth for 15, wait", "turn to an angle"),
            new MoveExample("turn arm to 30 at 4 for 15", "turn at 4° a tick"),
            new MoveExample("wait 10", "a tick is 1/60 s"),
            new MoveExample("loop", "start again at the end"),
            new MoveExample("repeat 3 { }", "the lines inside, 3 times"),
            new MoveExample("let beat = 8", "name a number"),
            new MoveExample("linger 10", "last 10 ticks more"),
            new MoveExample("speed 2", "play twice as fast"),
            new MoveExample("gap 5", "rest between loops"),
            new MoveExample("aim arm to 90 for 15", "turn, whatever the parents do"),
            new MoveExample("spin arm by 360 for 30", "turn by an angle"),
            new MoveExample("swing arm for 15", "turn to the other side"),
            new MoveExample("slide arm by 0, -5 for 15", "move a joint"),
            new MoveExample("pivot arm by 2, 0 for 15", "move a picture's pivot"),
            new MoveExample("grow arm by 4, 4 for 15", "resize one picture"),
            new MoveExample("scale arm to 1.2 for 15", "resize a whole limb"),
            new MoveExample("fade arm to 0.5 for 15", "change the opacity"),
            new MoveExample("travel by 40, 0 for 30", "move the character"),
            new MoveExample("place to 0, 0", "put the character somewhere"),
            new MoveExample("shake arm by 3 at 60 for 20", "tremble"),
            new MoveExample("paper to 180 for 20", "turn like a sheet of paper"),
            new MoveExample("freeze for 20", "hold every angle"),
            new MoveExample("restore", "undo all but the angles"),
            new MoveExample("show arm \"open\"", "switch a picture"),
            new MoveExample("hide arm", "hide a part or a hit shape"),
            new MoveExample("flip arm", "flip pictures"),
            new MoveExample("mirror", "face the other way"),
            new MoveExample("depth arm by 1", "bring forward"),
            new MoveExample("sound \"step\"", "tell the game"));

    /** The example, for one of the character's own joints. */
    String lineFor(String joint) {
        return MotionScript.standard().rename(line, JOINT, joint);
    }

    @Override
    public String toString() {
        return String.format("%-28s # %s", line, meaning);
    }
}
