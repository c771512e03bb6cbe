package dev.karakuri.samples;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig3D;
import java.util.Locale;
import org.joml.Vector3f;

/** Walks the humanoid, and fades a wave in and out on its right arm alone. */
public final class WalkAndWave {
    private WalkAndWave() {}

    /** Prints the heights of a hand and a foot, and the clips' notices. */
    public static void main(String[] args) {
        Asset3D humanoid = Humanoid.create();
        Rig3D rig = humanoid.rig();
        int hand = rig.joint("hand.R");
        int foot = rig.joint("foot.R");

        Character3D hero = humanoid.newCharacter();
        hero.mixer().play(Playback.of(humanoid.clip("walk")).looping());
        Layer arm = hero.mixer().addLayer(Mask.below(rig, rig.joint("shoulder.R")));
        arm.play(Playback.of(humanoid.clip("wave")).delay(0.3).fadeIn(0.3).fadeOut(0.3));

        Vector3f point = new Vector3f();
        for (int step = 1; step <= 8; step++) {
            hero.update(0.2);
            System.out.printf(
                    Locale.ROOT,
                    "%.1f s: hand at %.2f m, foot at %.2f m%n",
                    step * 0.2,
                    hero.worldPosition(hand, point).y,
                    hero.worldPosition(foot, point).y);
        }
    }
}
