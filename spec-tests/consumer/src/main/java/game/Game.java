package game;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.java2d.Painter;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Picture;
import java.io.IOException;
import java.nio.file.Path;

/** Uses every module, and prints the kernels and a pose's checksum. */
public final class Game {
    private Game() {}

    public static void main(String[] args) throws IOException {
        Asset3D robot = Assets.read3D(Path.of(args[0]));
        Character3D hero = robot.newCharacter();
        hero.mixer().play(Playback.of(robot.clip("Look")));
        hero.update(0.3);
        int pixels = Painter.ofFiles().load(Picture.ofColor(0)).width;
        System.out.println(Kernels.name() + " " + hero.checksum() + " " + pixels);
    }
}
