package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.samples.Humanoid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.info.GraphLayout;

/** The promises about every frame: no garbage, the same bits, and little memory. */
class FramePathTest {
    private static volatile Object sink;

    @Test
    void theCounterSeesGarbage() {
        assertThat(Garbage.onceCompiled(100, frame -> sink = new int[1])).isGreaterThanOrEqualTo(1600);
    }

    @Test
    void theCounterSeesOneObjectInAnyRunAfterTheWarmUp() {
        for (int run = 0; run < Garbage.COUNTED_RUNS; run++) {
            int[] framesToGo = {100 * (Garbage.WARM_UP_RUNS + run) + 50};
            assertThat(Garbage.onceCompiled(100, frame -> {
                        if (framesToGo[0]-- == 0) sink = new int[1];
                    }))
                    .isPositive();
        }
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void tenThousandFramesAllocateNothingEvenWhenInterpreted() throws Exception {
        assertThat(Jvm.run(Jvm.SCALAR + " -Xint", BusyScene.class, "garbage")).isEqualTo("0");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void theVectorKernelsAllocateNothingOnceWarm() throws Exception {
        // Compiling in the foreground makes "warm" mean the same on a loaded machine.
        assertThat(Jvm.run(Jvm.VECTOR + " -Xbatch", BusyScene.class, "warm")).isEqualTo("0");
    }

    /** The number changes only in a release whose arithmetic does. */
    @ParameterizedTest
    @CsvSource({Jvm.SCALAR + ", 1", Jvm.SCALAR + " -Xint, 2", Jvm.VECTOR + ", 1", Jvm.VECTOR + ", 2"})
    @Execution(ExecutionMode.CONCURRENT)
    void aLongMixedSceneHasItsRecordedChecksumWithAnyKernelsAndThreads(String flags, String threads) throws Exception {
        assertThat(Jvm.run(flags, BusyScene.class, "checksum", threads)).isEqualTo("-7001510406335929590");
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 26, 55, 500})
    void aCharacterPlayingOneClipTakes160BytesAJointAndAKilobyte(int joints) {
        Dice dice = new Dice(joints);
        Playback playback =
                Playback.of(dice.clip(dice.rig3D(joints, true), true)).looping();
        AnimatedCharacter character = Space.playing(playback);
        character.frame(100);
        assertThat(bytesBeyond(Space.playing(playback), character)).isBetween(64L * joints, 160L * joints + 1024);
    }

    @Test
    void anActiveLayerAddsAtMost96BytesAJoint() {
        Asset3D humanoid = Humanoid.create();
        Mask mask = Mask.below(humanoid.rig(), 3);
        List<Object> shared = List.of(humanoid, mask);
        AnimatedCharacter character = Space.playing(Playback.of(humanoid.clip("walk")));
        character.frame();
        long before = bytesBeyond(shared, character);
        character.mixer().addLayer(mask).play(Playback.of(humanoid.clip("wave")));
        character.frame();
        assertThat(bytesBeyond(shared, character) - before)
                .isBetween(1L, 96L * humanoid.rig().jointCount());
    }

    @ParameterizedTest
    @EnumSource(names = {"ROTATION", "TRANSLATION", "X"})
    void tracksWithUnrelatedTimesCompileToAtMostFiveTimesTheirKeys(Property property) {
        Dice dice = new Dice(1);
        Rig rig = property == Property.X ? dice.rig2D(120, false) : dice.rig3D(120, false);
        Animation.Builder builder = Animation.builder("unrelated");
        for (String joint : rig.jointNames()) {
            Track.Builder track = Track.of(joint, property);
            for (int key = 0; key < 30; key++) track.linear((key + dice.between(0, 1)) / 10, dice.value(property));
            builder.track(track);
        }
        Animation animation = builder.build();
        long raw = 120L * 30 * (1 + property.width()) * Float.BYTES;
        assertThat(bytesBeyond(List.of(rig, animation), Clip.of(rig, animation)))
                .isBetween(raw, 5 * raw);
    }

    @Test
    void mannequinsClipsTakeAtMostFourMegabytes() throws IOException {
        Path file = Path.of("../../shared/conformance/gltf/models/Mannequin.glb");
        Assumptions.assumeTrue(Files.exists(file), "there are no conformance suites here");
        Asset3D mannequin = Assets.read3D(file);
        long bytes = bytesBeyond(mannequin.rig(), mannequin.clips());
        System.out.println("Mannequin's " + mannequin.clips().size() + " clips take " + bytes + " bytes");
        assertThat(bytes).isLessThanOrEqualTo(4_000_000);
    }

    /** The bytes that an object keeps alive besides the shared ones. */
    static long bytesBeyond(Object shared, Object measured) {
        return GraphLayout.parseInstance(shared, measured).totalSize()
                - GraphLayout.parseInstance(shared).totalSize();
    }
}
