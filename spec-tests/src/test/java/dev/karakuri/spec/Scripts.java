package dev.karakuri.spec;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.Rig2D;

/** Motions for tests, from scripts that are known to be right. */
final class Scripts {
    private Scripts() {}

    static BoundMotion bound(String name, String script, Rig2D rig) {
        try {
            return MotionScript.standard().compile(name, script).bind(rig);
        } catch (ScriptException mistake) {
            throw new AssertionError(mistake);
        }
    }
}
