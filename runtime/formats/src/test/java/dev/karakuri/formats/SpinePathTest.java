package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character2D;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpinePathTest {
    private static final String FOLLOW = "'name':'p','bones':['car'],'target':'road','slot':'road','position':0.5";

    @TempDir
    Path folder;

    /** Reads a skeleton whose skin "open" has a road from (0, 0) to (90, 0). */
    private Asset2D read(String version, String constraint, String keys) throws IOException {
        String json = """
                {'skeleton':{'spine':'%s'},'bones':[{'name':'root'},{'name':'car','parent':'root','y':8}],
                'slots':[{'name':'road','bone':'root','attachment':'way'}],'%s':[{'type':'path','skin':true,%s}],
                'skins':[{'name':'open','path':['p'],'attachments':{'road':{'way':{'type':'path','vertexCount':6,
                'vertices':[-30,0,0,0,30,0,60,0,90,0,120,0],'lengths':[90,200]}}}}],
                'animations':{'go':{'path':{'p':{%s}}}}}""".formatted(version, version.equals("4.3") ? "constraints" : "path", constraint, keys);
        return Assets.read2D(Files.writeString(folder.resolve("hero.json"), json.replace('\'', '"')));
    }

    private static void assertCarAt(Character2D character, float x, float y) {
        character.frame();
        assertThat(character.toWorld(1, 0, 0, new Vector2f()).distance(x, y)).isLessThan(1e-3f);
    }

    @ParameterizedTest
    @CsvSource({"3.8.99, position, translateMix", "4.2.1, value, mixX", "4.3, value, mixX"})
    void aSkinBringsThePathAndAClipKeysTheConstraint(String version, String position, String mix) throws IOException {
        Asset2D asset = read(version, FOLLOW, "'position':[{'%s':1}],'mix':[{'%s':0.25}]".formatted(position, mix));
        assertThat(asset.warnings()).isEmpty();
        Character2D character = asset.newCharacter();
        character.outfits().takeOffAll();
        assertCarAt(character, 0, 8);
        character.outfits().wear(asset.rig().outfit("open"));
        assertCarAt(character, 45, 0);
        character.mixer().play(Playback.of(asset.clip("go")));
        assertCarAt(character, 22.5f, 6);
    }

    @Test
    void ourFormatKeepsThePathAndItsConstraint() throws IOException {
        Asset2D asset = read(
                "3.8.99",
                FOLLOW
                        + ",'positionMode':'fixed','spacingMode':'fixed','rotateMode':'chainScale','rotation':5,'spacing':2,'rotateMix':0.5",
                "");
        Path file = folder.resolve("hero.karakuri.json");
        Assets.write(asset, file);
        Rig2D saved = Assets.read2D(file).rig();
        assertThat(saved.constraints()).isEqualTo(asset.rig().constraints());
        assertThat(saved.outfits().get(saved.outfit("open")).pictures())
                .isEqualTo(asset.rig().outfits().get(saved.outfit("open")).pictures());
        assertThat(file).content().contains("\"karakuri\": 2");
    }

    @Test
    void anUnknownModeIsRefusedAtItsPlace() {
        assertThatThrownBy(() -> read("4.2.1", FOLLOW + ",'rotateMode':'chian'", ""))
                .hasMessageContainingAll("path[0].rotateMode", "\"chain\"");
    }

    @ParameterizedTest
    @CsvSource({"4.2.1, 25", "4.3, 45"})
    void aSpacingBelowMinusABonesLengthLeadsBackwardOnlyBeforeVersion43(String version, float trailerX)
            throws IOException {
        String json = """
            {'skeleton':{'spine':'%s'},
             'bones':[{'name':'root'},{'name':'trailer','parent':'root'},{'name':'car','parent':'root','length':10}],
             'slots':[{'name':'road','bone':'root','attachment':'way'}],
             '%s':[{'type':'path','name':'p','bones':['car','trailer'],'target':'road','slot':'road','position':0.5,'spacing':-30}],
             'skins':[{'name':'default','attachments':{'road':{'way':{'type':'path','vertexCount':6,
               'vertices':[-30,0,0,0,30,0,60,0,90,0,120,0]}}}}]}""".formatted(version, version.equals("4.3") ? "constraints" : "path");
        Asset2D asset = Assets.read2D(Files.writeString(folder.resolve("hero.json"), json.replace('\'', '"')));
        Path saved = folder.resolve("hero.karakuri.json");
        Assets.write(asset, saved);

        assertCarAt(asset.newCharacter(), trailerX, 0);
        assertCarAt(Assets.read2D(saved).newCharacter(), trailerX, 0);
    }
}
