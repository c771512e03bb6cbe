package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.mix.Playback;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpineVersionsTest {
    private static final String BONES =
            "'bones':[{'name':'root'},{'name':'a','parent':'root','length':10},{'name':'b','parent':'a','x':10,'y':3,'length':10},{'name':'goal','parent':'root','x':40,'scaleX':3}]";

    @TempDir
    Path folder;

    private Asset2D read(String version, String more) throws IOException {
        String json = "{'skeleton':{'spine':'%s'},%s,%s}".formatted(version, BONES, more);
        return Assets.read2D(Files.writeString(folder.resolve("hero-pro.json"), json.replace('\'', '"')));
    }

    private static Character2D after(double seconds, Asset2D asset) {
        Character2D character = asset.newCharacter();
        asset.clips().forEach(clip -> character.mixer().play(Playback.of(clip).looping()));
        character.update(seconds);
        return character;
    }

    private static Matrix3x2f world(Character2D character, String joint) {
        return character.world(character.rig().joint(joint), new Matrix3x2f());
    }

    @ParameterizedTest
    @CsvSource({"170, -170, 180", "0, 720, 0", "0, 180, -90", "0, -180, -90"})
    void anOldRotationTakesTheShortWay(int from, int to, float halfway) throws IOException {
        Character2D character = after(
                0.5,
                read(
                        "3.8.99",
                        "'animations':{'go':{'bones':{'a':{'rotate':[{'angle':%s},{'time':1,'angle':%s}]}}}}"
                                .formatted(from, to)));
        assertThat(character.solvedLocals().angle(character.rig().joint("a"))).isCloseTo(halfway, within(1e-3f));
    }

    @Test
    void anOldCurveOfZeroIsACurveForAllChannels() throws IOException {
        Matrix3x2f a = world(
                after(
                        0.5,
                        read(
                                "3.8.33-beta",
                                "'animations':{'go':{'bones':{'a':{'translate':[{'curve':0,'c2':1},{'time':1,'x':8,'y':16}]}}}}")),
                "a");
        assertThat(new float[] {a.m20, a.m21}).containsExactly(new float[] {7, 14}, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"0.25, 1", "0.5, 1", "0.75, 2"})
    void anOldScaleMixCountsOnlyAboveZero(double time, float scale) throws IOException {
        Asset2D asset = read(
                "3.8.99",
                "'transform':[{'name':'t','bones':['a'],'target':'goal'}],'animations':{'go':{'transform':{'t':[{'scaleMix':-1},{'time':1}]}}}");
        assertThat(world(after(time, asset), "a").m00).isCloseTo(scale, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"3.8.99, 3", "4.0.64, 0"})
    void onlyAnOldLimbThatStretchesKeepsItsElbowsOffset(String version, float y) throws IOException {
        Character2D character =
                after(0, read(version, "'ik':[{'name':'i','bones':['a','b'],'target':'goal','stretch':true}]"));
        assertThat(character.solvedLocals().y(character.rig().joint("b"))).isEqualTo(y);
    }

    @ParameterizedTest
    @CsvSource({"none, 1", "uniform, 4", "volume, 0.25"})
    void aStretchedBoneChangesItsWidthAsTold(String mode, float width) throws IOException {
        Asset2D asset = read(
                "4.3",
                "'constraints':[{'type':'ik','name':'i','bones':['a'],'target':'goal','stretch':true,'scaleY':'" + mode
                        + "'}]");
        assertThat(world(after(0, asset), "a").m11).isCloseTo(width, within(1e-3f));
    }

    @Test
    void anOldListInANewFileIsIgnoredWithAWarning() throws IOException {
        Asset2D asset = read("4.3.74-beta", "'ik':[{'name':'i','bones':['a'],'target':'goal','stretch':true}]");
        assertThat(asset.warnings()).singleElement().asString().contains("ik: is ignored");
        assertThat(world(after(0, asset), "a").m00).isEqualTo(1);
    }

    @Test
    void aFolderOrdersItsSlotsWithinThePlacesThatTheyHave() throws IOException {
        Asset2D asset = read(
                "4.3",
                "'slots':[{'name':'p','bone':'a'},{'name':'q','bone':'a'},{'name':'r','bone':'a'}],'animations':{'go':{'drawOrder':[{'offsets':[{'slot':'p','offset':1}]}],"
                        + "'drawOrderFolder':[{'slots':['q','r'],'keys':[{'offsets':[{'slot':'q','offset':1}]}]}]}}");
        assertThat(asset.animations().get(0).tracks())
                .extracting(track -> track.value(0, 0))
                .containsExactly(1f, 2f, 0f);
    }

    @Test
    void aKeyWithNoNameBlowsOnlyTheSpringsThatListen() throws IOException {
        Character2D character = after(
                0,
                read(
                        "4.3",
                        "'constraints':[{'type':'physics','name':'p','bone':'a','x':1,'windGlobal':true},{'type':'physics','name':'q','bone':'goal','x':1}],"
                                + "'animations':{'go':{'physics':{'':{'wind':[{'value':7}]}}}}"));
        for (int frame = 0; frame < 300; frame++) character.frame();
        assertThat(world(character, "a").m20).isCloseTo(7, within(0.01f));
        assertThat(world(character, "goal").m20).isEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.25, 0.75, 1})
    void aResetActsOnceInEveryPassOfALoop(double time) throws IOException {
        Character2D character = after(
                0.1,
                read(
                        "4.2.43",
                        "'physics':[{'name':'p','bone':'a','x':1,'wind':7,'damping':0.7}],"
                                + "'animations':{'go':{'physics':{'':{'reset':[{'time':%s}]},'p':{'mix':[{'value':1},{'time':1,'value':1}]}}}}"
                                        .formatted(time)));
        int resets = 0;
        for (int frame = 0; frame < 180; frame++) {
            float before = world(character, "a").m20;
            character.frame();
            if (world(character, "a").m20 < before / 2) resets++;
        }
        assertThat(resets).isEqualTo(3);
    }

    @Test
    void anAtlasOfAnotherNameIsFoundByAllOfItsRegions() throws IOException {
        String atlas = "%s.png\nsize:8,8\nhead\nbounds:0,0,1,1\n%s\nbounds:0,0,1,1\n";
        Files.writeString(folder.resolve("hero.atlas"), atlas.formatted("hero", "club"));
        Files.writeString(folder.resolve("packed.atlas.txt"), atlas.formatted("packed", "sword"));
        Files.write(folder.resolve("broken.atlas"), new byte[9]);
        String slots =
                "'slots':[{'name':'s','bone':'a'}],'skins':[{'name':'default','attachments':{'s':{'head':{'width':1,'height':1},'sword':{'width':1,'height':1}}}}]";
        Asset2D asset = read("4.2", slots);
        assertThat(asset.rig().pictures().get(0).image()).endsWith("packed.png");
        assertThat(asset.warnings()).isEmpty();

        Files.writeString(folder.resolve("hero.atlas"), atlas.formatted("hero", "sword"));
        assertThat(read("4.2", slots).warnings())
                .singleElement()
                .asString()
                .contains("\"hero.atlas\" is used, but \"packed.atlas.txt\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"art/hero.atlas", "art/hero.atlas.txt", "art/hero-pro.atlas.txt"})
    void aSkeletonFromAStreamFindsItsAtlasByTheUsualNames(String atlas) throws IOException {
        String json =
                "{'skeleton':{'spine':'4.2'},%s,'slots':[{'name':'s','bone':'a'}],'skins':[{'name':'default','attachments':{'s':{'head':{'width':1,'height':1}}}}]}"
                        .formatted(BONES);
        Resolver files = path -> {
            if (!path.equals(atlas)) throw new NoSuchFileException(path);
            return streamOf("hero.png\nsize:8,8\nhead\nbounds:0,0,1,1\n");
        };
        Asset2D asset = Assets.reader().read2D(streamOf(json), "art/hero-pro.json", files);
        assertThat(asset.rig().pictures().get(0).image()).isEqualTo("art/hero.png");
        assertThat(asset.warnings()).isEmpty();
        assertThatThrownBy(() -> Assets.reader().read2D(streamOf(json), "art/villain.json", files))
                .hasMessageEndingWith("cannot read \"villain.atlas\": there is no such file");
    }

    private static InputStream streamOf(String text) {
        return new ByteArrayInputStream(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ik", "transform", "path"})
    void aConstraintWithNoBonesIsLeftOutWithItsKeys(String kind) throws IOException {
        Asset2D asset = read("4.2", """
            '%1$s':[{'name':'idle','bones':[],'target':'goal','skin':true}],'skins':[{'name':'hat','%1$s':['idle']}],
            'animations':{'go':{'%1$s':{'idle':[{'time':2}]}}}""".formatted(kind));
        assertThat(asset.rig().constraints()).isEmpty();
        assertThat(asset.clip("go").duration()).isEqualTo(2);
        assertThat(asset.warnings()).singleElement().asString().contains(kind + "[0]: has no bones");
    }

    @ParameterizedTest
    @ValueSource(strings = {"boundingbox", "path"})
    void anAttachmentWithNoVerticesIsLeftOut(String type) throws IOException {
        Asset2D asset = read("4.2", """
            'slots':[{'name':'s','bone':'a','attachment':'new'}],
            'skins':[{'name':'default','attachments':{'s':{'new':{'type':'%s','vertexCount':0,'vertices':[]}}}}]""".formatted(type));
        assertThat(asset.rig().parts().get(0).pictures()).isEmpty();
        assertThat(asset.warnings()).singleElement().asString().contains(type + " with no vertices");
    }

    @Test
    void anUnknownKindOfTimelineIsNotSkippedInSilence() throws IOException {
        assertThat(read("3.8.99", "'animations':{'go':{'paths':{'p':{'position':[{}]}}}}")
                        .warnings())
                .singleElement()
                .asString()
                .contains("animations.go.paths: these timelines are not known");
    }
}
