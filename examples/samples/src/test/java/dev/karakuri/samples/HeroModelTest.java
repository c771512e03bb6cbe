package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mesh.BoundMesh;
import java.io.IOException;
import java.nio.file.Path;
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
}
