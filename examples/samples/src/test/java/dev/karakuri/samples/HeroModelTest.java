package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Feet;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mix.Playback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class HeroModelTest {
    private static final Path FILE = Path.of("assets/hero/hero.glb");

    @Test
    void theFileIsWhatItsProgramMakes() throws IOException {
        assertThat(FILE).hasBinaryContent(HeroModel.bytes());
    }

    @Test
    void itsMeshesAreReadOnlyOnRequestAndAreTheBodys() throws IOException {
        assertThat(Assets.read3D(FILE).meshes()).isEmpty();
        Asset3D read = Assets.reader().meshes(true).read3D(FILE), made = HeroModel.create();
        assertThat(read.warnings()).isEmpty();
        assertThat(read.meshes()).hasSameSizeAs(made.meshes());
        for (int i = 0; i < made.meshes().size(); i++) {
            BoundMesh one = read.meshes().get(i), other = made.meshes().get(i);
            assertThat(one.mesh().positions()).isEqualTo(other.mesh().positions());
            assertThat(one.mesh().triangles()).isEqualTo(other.mesh().triangles());
            assertThat(one.material().color()).isEqualTo(other.material().color());
        }
    }

    @Test
    void inHisWalkASoleIsAlwaysOnTheFloorAndEachFootLocksInTurn() throws IOException {
        Asset3D asset = Assets.read3D(FILE.resolveSibling("hero.karakuri.json"));
        Character3D hero = asset.newCharacter();
        Feet feet = hero.feet(asset.rig().constraint("feet"));
        float floor = HeroModel.lowestSole(hero);
        hero.mixer().play(Playback.of(asset.clip("walk")).looping());
        int[] lockedFrames = new int[feet.count()];
        for (int leg = 0; leg < feet.count(); leg++) feet.setGround(leg, 0, 0, 0, 0, 1, 0);
        for (int frame = 0; frame < 60; frame++) {
            hero.placement().setPosition(0, 0, frame * Steering.WALK / 60);
            hero.update(1 / 60.0);
            assertThat(HeroModel.lowestSole(hero)).as("frame %d", frame).isCloseTo(floor, within(0.01f));
            assertThat(feet.isLocked(0) && feet.isLocked(1)).isFalse();
            for (int leg = 0; leg < feet.count(); leg++) lockedFrames[leg] += feet.isLocked(leg) ? 1 : 0;
        }
        assertThat(Arrays.stream(lockedFrames)).hasSize(2).allMatch(frames -> frames >= 15);
    }
}
