package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character3D;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Calls;
import dev.karakuri.spec.arbitrary.Readings;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.List;
import net.jqwik.api.ForAll;
import org.joml.Matrix4f;

/** Whatever a rig has and whatever is called, a mirror shows the same. */
class MirroringTest implements Sketches {
    @Seeded
    void aMirroredCharacterThatGetsMirroredCallsIsTheReflection(
            @ForAll("symmetricScenes") Scene scene, @ForAll("calls") List<Call<Actor>> calls) {
        Actor plain = scene.build().newActor(), mirrored = plain.repertoire().newReflectedActor();
        for (Call<Actor> call : calls) {
            call.on(plain);
            call.on(mirrored);
            if (!Calls.isUpdate(call)) continue;
            for (int joint = 0; joint < plain.character().rig().jointCount(); joint++) {
                Matrix4f expected = Space.world(plain.character(), joint).scaleLocal(-1, 1, 1);
                Space.assertClose(Space.world(mirrored.character(), joint), expected, 1e-4f);
            }
            assertThat(Space.heard(mirrored.character())).isEqualTo(Space.heard(plain.character()));
            if (plain.character() instanceof Character3D solid)
                assertReflected(Readings.capsules((Character3D) mirrored.character()), Readings.capsules(solid));
        }
    }

    private static void assertReflected(List<Readings.Capsule> mirrored, List<Readings.Capsule> plain) {
        assertThat(mirrored).zipSatisfy(plain, (actual, expected) -> {
            assertThat(actual.from().mul(-1, 1, 1).distance(expected.from())).isLessThan(1e-3f);
            assertThat(actual.to().mul(-1, 1, 1).distance(expected.to())).isLessThan(1e-3f);
            assertThat(actual.radius()).isEqualTo(expected.radius());
            assertThat(actual.on()).isEqualTo(expected.on());
        });
    }
}
