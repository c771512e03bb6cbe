package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpineSliderTest {
    @TempDir
    Path folder;

    /** Reads a skeleton with one slider, and a clip "swing" that turns the arm by 80 degrees in 2 seconds. */
    private Asset2D read(String slider, String moreKeys) throws IOException {
        String json = """
                {'skeleton':{'spine':'4.3.23'},'bones':[{'name':'dial','x':30},{'name':'arm','rotation':10}],
                'constraints':[{'type':'slider','name':'s',%s}],'events':{'click':{}},
                'animations':{'go':{'slider':{'s':{'time':[{}],'mix':[{'value':0.5}]}}},
                'swing':{'bones':{'arm':{'rotate':[{},{'time':2,'value':80}]}}%s}}}""";
        return Assets.read2D(Files.writeString(
                folder.resolve("hero.json"), json.formatted(slider, moreKeys).replace('\'', '"')));
    }

    private static float armAngle(Character2D character) {
        character.frame();
        return character.solvedLocals().angle(1);
    }

    @Test
    void aClipKeysTheTimeWhichIsOneIfLeftOutAndTheMix() throws IOException {
        Asset2D asset = read("'animation':'swing','time':0.25", "");
        Character2D character = asset.newCharacter();
        assertThat(armAngle(character)).isEqualTo(20);
        character.mixer().play(Playback.of(asset.clip("go")));
        character.constraints().setValue(0, Property.TIME, 2);
        assertThat(armAngle(character)).isEqualTo(10 + 40 * 0.5f);
        assertThat(asset.warnings()).isEmpty();
    }

    @Test
    void aBoneGivesTheTimeWhichLoopsOverTheClip() throws IOException {
        Asset2D asset = read(
                "'animation':'swing','bone':'dial','property':'x','from':10,'to':0.25,'scale':0.1,'loop':true", "");
        assertThat(armAngle(asset.newCharacter())).isCloseTo(20, within(1e-3f));
        assertThat(asset.warnings()).singleElement().asString().contains("a bone gives this slider its time");
    }

    @Test
    void constraintsAndEventsInItsClipAreWarnedOf() throws IOException {
        Asset2D asset = read("'animation':'swing'", ",'slider':{'s':{'mix':[{}]}},'events':[{'name':'click'}]");
        assertThat(asset.warnings().toString()).contains("keys the constraints or sequences [s]", "has events");
    }

    @Test
    void anUnknownClipIsRefusedWithTheNearestName() {
        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> read("'animation':'swung'", ""))
                .withMessageContainingAll("constraints[0].animation", "\"swing\"");
    }

    @Test
    void aSequenceInItsClipIsWarnedOf() throws IOException {
        Files.writeString(
                folder.resolve("fire.atlas"), "page.png\nsize: 8, 8\nf1\nbounds: 0, 0, 4, 4\nf2\nbounds: 4, 0, 4, 4\n");
        String json = """
                {'skeleton':{'spine':'4.3.23'},'bones':[{'name':'root'}],'slots':[{'name':'s','bone':'root','attachment':'f'}],
                'constraints':[{'type':'slider','name':'heat','animation':'burn'}],
                'skins':[{'name':'default','attachments':{'s':{'f':{'width':4,'height':4,'sequence':{'count':2}}}}}],
                'animations':{'burn':{'attachments':{'default':{'s':{'f':{'sequence':[{'mode':'loop','delay':0.1}]}}}}}}}""";
        Asset2D asset = Assets.read2D(Files.writeString(folder.resolve("fire.json"), json.replace('\'', '"')));
        assertThat(asset.warnings()).singleElement().asString().contains("or sequences [s/f]");
    }
}
