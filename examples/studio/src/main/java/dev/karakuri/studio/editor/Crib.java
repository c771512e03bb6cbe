package dev.karakuri.studio.editor;

import dev.karakuri.formats.script.MotionScript;
import java.util.List;

/** An example of every kind of move, with what it does. */
record Crib(String line, String meaning) {
    private static final String JOINT = "arm";

    static final List<Crib> ALL = List.of(
            new Crib("turn arm to 30 ease smooth for 15, wait", "turn to an angle"),
            new Crib("turn arm to 30 at 4 for 15", "turn at 4° a tick"),
            new Crib("wait 10", "a tick is 1/60 s"),
            new Crib("loop", "start again at the end"),
            new Crib("repeat 3 { }", "the lines inside, 3 times"),
            new Crib("let beat = 8", "name a number"),
            new Crib("aim arm to 90 for 15", "turn, whatever the parents do"),
            new Crib("spin arm by 360 for 30", "turn by an angle"),
            new Crib("swing arm for 15", "turn to the other side"),
            new Crib("slide arm by 0, -5 for 15", "move a joint"),
            new Crib("pivot arm by 2, 0 for 15", "move a picture's pivot"),
            new Crib("grow arm by 4, 4 for 15", "resize one picture"),
            new Crib("scale arm to 1.2 for 15", "resize a whole limb"),
            new Crib("fade arm to 0.5 for 15", "change the opacity"),
            new Crib("travel by 40, 0 for 30", "move the character"),
            new Crib("place to 0, 0", "put the character somewhere"),
            new Crib("shake arm by 3 at 60 for 20", "tremble"),
            new Crib("paper to 180 for 20", "turn like a sheet of paper"),
            new Crib("freeze for 20", "hold every angle"),
            new Crib("restore", "undo all but the angles"),
            new Crib("show arm \"open\"", "switch a picture"),
            new Crib("flip arm", "flip pictures"),
            new Crib("mirror", "face the other way"),
            new Crib("depth arm by 1", "bring forward"),
            new Crib("sound \"step\"", "tell the game"));

    /** The example, for one of the character's own joints. */
    String lineFor(String joint) {
        return MotionScript.standard().rename(line, JOINT, joint);
    }

    @Override
    public String toString() {
        return String.format("%-28s # %s", line, meaning);
    }
}
