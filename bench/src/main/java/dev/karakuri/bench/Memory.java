package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.AssetException;
import dev.karakuri.mix.Playback;
import dev.karakuri.samples.GameScene;
import java.io.PrintStream;
import java.util.Locale;
import org.openjdk.jol.info.GraphLayout;

/** Counts the bytes that a character holds beyond what it shares with another. */
final class Memory {
    private static final int FRAMES = 100;

    private Memory() {}

    static void print(PrintStream out) throws AssetException {
        // Without these, JOL cannot look inside records, and tries to attach a debugger.
        System.setProperty("jol.magicFieldOffset", "true");
        System.setProperty("jol.skipHotspotSAAttach", "true");
        System.setProperty("jol.skipDynamicAttach", "true");
        // It prints its notices to standard output, which is for the table.
        System.setOut(System.err);
        Scene model = Game.model();
        float[] output = new float[2 * model.rig().jointCount() * Scene.MATRIX];
        Playback playback = Playback.of(model.clip()).looping();
        Crowd<Character3D> oneClip = new Crowd<>();
        for (int i = 0; i < 2; i++) {
            oneClip.add(model.asset().newCharacter());
            oneClip.get(i).mixer().play(playback);
            oneClip.get(i).frame(FRAMES);
        }
        GameScene together = new GameScene(model.asset(), 2), singly = new GameScene(model.asset(), 2);
        for (int frame = 0; frame < FRAMES; frame++) {
            Game.together(together, output);
            Game.singly(singly, output);
        }
        String rows = line(model, "one clip, one by one", oneClip)
                + line(model, "game scene", together.crowd())
                + line(model, "game scene, one by one", singly.crowd());
        out.printf("%n| work | bytes a character | bytes a joint |%n|---|--:|--:|%n%s", rows);
    }

    private static String line(Scene model, String work, Crowd<Character3D> pair) {
        long bytes = GraphLayout.parseInstance(pair.get(0), pair.get(1)).totalSize()
                - GraphLayout.parseInstance(pair.get(0)).totalSize();
        return String.format(
                Locale.ROOT,
                "| %s: %s | %,d | %d |%n",
                model.title(),
                work,
                bytes,
                bytes / model.rig().jointCount());
    }
}
