package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class CharamakerTest {
    private static final String RIG = """
            [x]{10}[w]{20}[h]{40}[tx]{5}
            [core]{[name]{体}[picture]{[w]{1
            0}[h]{20}[rad]{1.5707964}[textures]{[def]{man\\body}[flat]{redbit}[none]{nothing}}}
            [sts]{[arm]{[name]{arm}[dx]{ 1.2E1 }[picture]{[mir]{ TRUE }}}}}
            """;

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    private static InputStream nothing(String path) throws IOException {
        throw new NoSuchFileException(path);
    }

    private static Asset2D rig(String text) throws AssetException {
        return Assets.reader().read2D(stream(text), "art/character/man.c3c", CharamakerTest::nothing);
    }

    private static Library motion(String moves) throws AssetException {
        return Assets.reader()
                .readLibrary(
                        stream("[script]{//{}\r\nwork;}\n[motion]{[moves]{\n" + moves + "}}"),
                        "wave.c3m",
                        CharamakerTest::nothing);
    }

    @Test
    void aRigBecomesPinnedJointsWithLocalAnglesAndImagePaths() throws AssetException {
        Asset2D asset = rig(RIG.replace("\n", "\r\n"));
        Part body = asset.rig().parts().get(asset.rig().part("体"));
        assertThat(body.box()).isEqualTo(new Box(10, 20, 0, 0));
        assertThat(body.pictures().values()).map(Picture::image).containsExactly("art/tex/man/body.bmp", "#ff0000");
        assertThat(asset.rig().restJoint(1).angle()).isCloseTo(-90, within(1e-4f));
        assertThat(asset.newCharacter().worldPosition(1, new Vector2f()).distance(15, 12))
                .isLessThan(1e-4f);
        assertThat(asset.warnings()).isEmpty();
    }

    @Test
    void whatIsSkippedIsWarnedOfByLineAndColumn() throws AssetException {
        assertThat(rig(RIG.replace("[h]{40}", "[h]{tall}[w]{1}[red]{}")).warnings())
                .containsExactly(
                        "art/character/man.c3c: line 1, column 15: [h] is \"tall\", not a number; it is taken as 0.0",
                        "art/character/man.c3c: line 1, column 24: [w] is repeated; the first counts",
                        "art/character/man.c3c: line 1, column 30: [red] is not known here, and is ignored; did you mean \"rad\"?");
    }

    @Test
    void aBrokenFileIsRefusedByLineAndColumn() {
        assertThatThrownBy(() -> rig(RIG.substring(0, 90)))
                .hasMessageContaining("line 2, column 1: the \"{\" of [core] is never closed");
        assertThatThrownBy(() -> rig(RIG.replace("[name]{arm}", "[name]{体}")))
                .hasMessageContaining("line 4, column 13: two joints are named");
        assertThatThrownBy(() -> rig(RIG.replace("1.57", "1,57")))
                .hasMessageContaining("line 3, column 10: [rad] is 1,5707964, with a decimal comma");
        assertThatThrownBy(() -> motion("[Charamaker2.Character.movemen:0]{}"))
                .hasMessage(
                        "wave.c3m: line 4, column 1: the move class \"Charamaker2.Character.movemen\" is not known; did you mean \"moveman\"?");
    }

    @Test
    void theOldBinaryFormatIsRefusedByName() {
        assertThatThrownBy(() -> Assets.reader()
                        .read(
                                new ByteArrayInputStream(new byte[] {0, 1, 0, 0, 0, -1, -1, -1, -1, 1}),
                                "man.dat",
                                CharamakerTest::nothing))
                .hasMessageContaining(".c2c or .c2m");
    }

    @Test
    void aMotionKeepsItsScriptAndGetsTheIdleTick() throws AssetException {
        Motion motion = motion(
                        "[Charamaker2.Character.setuidouman:0]{[time]{4}[name]{arm}[vsita]{3}[vdy]{1}[stop]{True}}")
                .motions()
                .get(0);
        assertThat(List.of(motion.name(), motion.script(), motion.gap()))
                .containsExactly(
                        "wave", "# Charamaker's script was:\n# //{}\n# work;\n\n" + MotionScript.print(motion), 1);
        assertThat(motion.moves())
                .containsExactly(
                        Moves.SPIN.on("arm").by(12).over(4),
                        Moves.SLIDE.on("arm").by(0, 4).over(4).andWait());
    }

    @Test
    void aTweenOfNoLengthDoesNothingAndAPulseWithNoRampJumps() throws AssetException {
        Asset2D asset = rig(RIG);
        Character2D figure = asset.newCharacter();
        figure.motions().play(motion("""
                [Charamaker2.Character.Kscalechangeman:0]{[name]{体}[scalex]{9}}
                [Charamaker2.Character.scalechangeman:1]{[time]{2}[middle]{2}[name]{体}[scalex]{3}[scaley]{1}}""").motions().get(0).bind(asset.rig()));
        figure.frame();
        assertThat(figure.parts().size(0, new Vector2f()).x).isEqualTo(30);
        figure.frame();
        assertThat(figure.parts().size(0, new Vector2f()).x).isEqualTo(10);
    }

    @Test
    void aChainOfTenThousandJointsLoads() throws AssetException {
        String chain = IntStream.range(0, 10_000)
                .mapToObj(joint -> "[core]{[name]{j" + joint + "}[dx]{1}[sts]{")
                .collect(Collectors.joining());
        assertThat(rig(chain + "}}".repeat(10_000)).newCharacter().worldPosition(9_999, new Vector2f()).x)
                .isEqualTo(10_000);
    }
}
