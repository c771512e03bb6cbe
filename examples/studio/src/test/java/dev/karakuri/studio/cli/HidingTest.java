package dev.karakuri.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HidingTest {
    private static final MotionScript LANGUAGE = MotionScript.standard();
    private static final Rig2D RIG = Rig2D.builder()
            .joint(Joint2D.named("head"))
            .part(Part.on("head").size(4, 4).picture("smile", Picture.ofColor(0xFF0000)))
            .part(Part.on("head").name("hurt").picture("box", Picture.ofHitShape("box", Mesh.of(0, 0, 4, 0, 4, 4))))
            .build();

    @TempDir
    Path folder;

    private Path saved(Motion motion) throws Exception {
        Path file = folder.resolve("hero.karakuri.json");
        Assets.write(Asset2D.of(RIG, List.of(), List.of(motion)), file);
        return file;
    }

    private static Character2D playing(String script) throws ScriptException {
        Character2D hero = Character2D.of(RIG);
        hero.motions().play(LANGUAGE.compile("test", script).bind(RIG));
        hero.frame(2);
        return hero;
    }

    @Test
    void aMistypedPictureIsAWarningWithItsLineAndTheNearestName() {
        assertThat(LANGUAGE.check("wait 1\nshow head \"smlie\"\nshow head \"\"\nhide hurt", RIG))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.isError()).isFalse();
                    assertThat(problem.toString()).contains("line 2", "no picture \"smlie\"", "\"smile\"");
                });
    }

    @Test
    void aMistypedPictureStillHidesItsPart() throws Exception {
        assertThat(playing("show head smlie").parts().picture(RIG.part("head"))).isEqualTo(Rig.NONE);
    }

    @Test
    void checkReportsItInAFileAndInAScriptOfItsOwn() throws Exception {
        Path hero = saved(LANGUAGE.compile("grin", "show head smlie"));
        Path script = Files.writeString(folder.resolve("wink.motion"), "show head smil");
        assertThat(Run.run("check", hero).out()).contains("warning:", "\"grin\"", "\"smlie\"", "\"smile\"");
        assertThat(Run.run("check", "--character", hero, script).out())
                .contains("wink.motion", "\"smil\"", "\"smile\"");
    }

    @Test
    void hideAndShowSwitchAHitShapeOffAndOn() throws Exception {
        Character2D hero = playing("hide hurt\nwait 4\nshow hurt box");
        assertThat(hero.parts().picture(RIG.part("hurt"))).isEqualTo(Rig.NONE);
        assertThat(hero.parts().picture(RIG.part("head"))).isZero();
        hero.frame(4);
        assertThat(hero.parts().picture(RIG.part("hurt"))).isZero();
    }

    @Test
    void cancellingReturnsAHiddenHitShapeButNoPicture() throws Exception {
        Character2D hero = playing("hide hurt\nhide head\nwait 4");
        hero.motions().cancelAll();
        hero.frame(1);
        assertThat(hero.parts().picture(RIG.part("hurt"))).isZero();
        assertThat(hero.parts().picture(RIG.part("head"))).isEqualTo(Rig.NONE);
    }

    @Test
    void hidingIsAShowOfNoPicture() throws Exception {
        Motion hiding = LANGUAGE.compile("m", "let hide = 3\nhide head for hide, wait");
        assertThat(hiding.moves()).containsExactly(Moves.hide("head").over(3).andWait());
        assertThat(Files.readString(saved(hiding))).containsPattern("\"karakuri\": ?1");
        assertThat(Assets.read2D(saved(hiding)).motion("m").motion().playsLike(hiding))
                .isTrue();
    }

    @Test
    void hideTakesNoPicture() {
        for (String line : List.of("hide head smile", "hide head picture smile", "hide head for 2 picture smile"))
            assertThatThrownBy(() -> LANGUAGE.compile("m", line)).isInstanceOf(ScriptException.class);
    }

    @Test
    void aGameKeepsItsOwnMoveNamedHide() throws Exception {
        MoveKind own = MoveKind.define(
                "hide", MoveKind.Target.CHARACTER, List.of(), (move, rig, joint) -> (context, ticks) -> {});
        Motion motion = LANGUAGE.with(own).compile("m", "hide for 3");
        assertThat(motion.moves().get(0).kind()).isSameAs(own);
        assertThat(Files.readString(saved(motion))).containsPattern("\"karakuri\": ?1");
    }
}
