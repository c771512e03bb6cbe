package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Region;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsepriteTest {
    private static final String FEET_AND_BODY = ",'slices':["
            + "{'name':'feet','keys':[{'frame':0,'bounds':{'x':2,'y':6,'w':4,'h':2},'pivot':{'x':2,'y':2}}]},"
            + "{'name':'body','keys':[{'frame':1,'bounds':{'x':1,'y':0,'w':2,'h':3}},{'frame':3,'bounds':{'x':0,'y':0,'w':0,'h':0}}]}]";

    private record Span(String name, int from, int to) {}

    private record Sprite(String title, int length, int empty, List<Span> tags) {}

    private static final List<Sprite> SPRITES = List.of(
            new Sprite(
                    "cat2", 7, 1, List.of(new Span("attack", 0, 3), new Span("hit 2", 2, 2), new Span("idle", 4, 5))),
            new Sprite("big dog", 8, 3, List.of(new Span("idle", 0, 1), new Span("run", 2, 4), new Span("run", 5, 7))));

    /** Takes names with commas between them, in which a star is Aseprite's extension, and tags such as {@code run=0-2}. */
    private static String export(String names, String tags, String more) {
        String listed = tags.replaceAll("([^,=]+)=(\\d+)-(\\d+)", "{'name':'$1','from':$2,'to':$3}");
        return "{'frames':%s,'meta':{'app':'https://www.aseprite.org/','size':{'w':800,'h':8},'frameTags':[%s]%s}}"
                .formatted(Sheets.row(List.of(names.replace("*", ".aseprite").split(",", -1))), listed, more);
    }

    private static Asset2D read(String names, String tags, String more) throws AssetException {
        return Sheets.read("a.json", export(names, tags, more));
    }

    static Stream<Arguments> options() {
        return IntStream.range(0, 32)
                .mapToObj(bits ->
                        Arguments.of(1 + (bits & 1), (bits & 2) > 0, (bits & 4) > 0, (bits & 8) > 0, (bits & 16) > 0));
    }

    @ParameterizedTest
    @MethodSource("options")
    void aTagShowsItsOwnFramesUnderAnyOptions(
            int sprites, boolean splitTags, boolean splitLayers, boolean ignoreEmpty, boolean hash)
            throws AssetException {
        List<String> layers = splitLayers ? List.of(" (body)", " (Layer 2)") : List.of("");
        List<String> names = new ArrayList<>(),
                contents = new ArrayList<>(),
                tags = new ArrayList<>(),
                expected = new ArrayList<>();
        for (Sprite sprite : SPRITES.subList(0, sprites)) {
            for (String layer : layers) {
                for (Span run : splitTags ? sprite.tags() : List.of(new Span("", 0, sprite.length() - 1))) {
                    for (int frame = run.from(); frame <= run.to(); frame++) {
                        if (ignoreEmpty && frame == sprite.empty()) continue;
                        names.add(sprite.title() + layer + (splitTags ? " #" + run.name() : "")
                                + (run.to() > run.from() ? " " + (frame - run.from()) : "") + "*");
                        contents.add(sprite.title() + layer + frame);
                    }
                }
            }
            for (Span tag : sprite.tags()) {
                tags.add(tag.name() + "=" + tag.from() + "-" + tag.to());
                expected.add(IntStream.rangeClosed(tag.from(), tag.to())
                        .mapToObj(frame -> ignoreEmpty && frame == sprite.empty()
                                ? "-"
                                : layers.stream()
                                        .map(layer -> sprite.title() + layer + frame)
                                        .collect(Collectors.joining("+")))
                        .collect(Collectors.joining(" ")));
            }
        }
        String json = export(String.join(",", names), String.join(",", tags), "");
        if (hash)
            json = json.replaceAll("\\{'filename':('[^']*'),", "$1:{")
                    .replaceFirst("\\[", "{")
                    .replace("],'meta'", "},'meta'");
        Asset2D sheet = Sheets.read("a.json", json);

        assertThat(sheet.clips().stream()
                        .map(clip -> Sheets.shown(sheet, clip, picture -> contents.get(Sheets.cell(picture)))))
                .isEqualTo(expected);
        assertThat(sheet.warnings().stream().filter(warning -> !warning.contains("a second clip")))
                .hasSize(ignoreEmpty ? sprites : 0)
                .allMatch(warning -> warning.contains("--ignore-empty"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        h #run 0*,h #run 1*                         | idle=0-1,run=2-3        | run: 0 1                      |
        h #all 0*,h #all 1*                         | all=0-1,hit=1-1         | all: 0 1                      |
        h #die*                                     | idle=0-0,die=1-1        | die: 0                        |
        h #a 0*,h #a 1*,h #a 2*                     | a=0-2,a 2=3-3           | a: 0 1 2                      |
        h #a 0*,h #a 1*,h #a 2*                     | a=0-1,a 2=2-2           | a: 0 1; a 2: 2                |
        h (arm) 0*,h (arm) 1*                       | a=0-1                   | a: 0 1                        |
        h (a) 0*,h (a) 1*,h (b) 0*,h (b) 1*         | ""                      | h: 0+2 1+3                    |
        h (a) 1*,h (b) 0*,h (b) 1*                  | t=0-1                   | t: 1 0+2                      |
        s (red) 0*,s (red) 1*,s (blue) 0*           | a=1-1,b=0-0             | a: 1; b: 2                    |
        run 0*,run 1*,run 2*                        | run=0-1,idle=2-2        | run: 0 1; idle: 2             |
        run 0*,run 1*,run 2*                        | run=0-2,hit=1-1         | run: 0 1 2; hit: 1            |
        fx 1*,fx 2*,fx 3*                           | a=0-1,b=2-2             | a: - 0; b: 1                  | --ignore-empty
        fx 0*,fx 2*                                 | a=0-3                   | a: 0 - 1 -                    | --ignore-empty
        logo*,dog 0*,dog 1*                         | run=0-1                 | run: 1 2                      |
        foe 1*,foe 2 0*,foe 2 1*                    | run=0-1                 | run: 1 2                      |
        0,1,0,0                                     | a=0-1,b=1-1,c=2-2       | a: 0 1; b: 2; c: 3            |
        a 0,a 1,a 0,a 1                             | a=0-1                   | a: 0 1                        | --split-layers
        w (1).png,w (2).png                         | a=0-1                   | a: 0 1                        |
        cat 0*,cat 1*,dog 0*,dog 1*                 | sit=0-1,run=0-1         | sit: 0 1; run: 2 3            | does not say whose
        cat 0*,cat 1*,dog 0*,dog 1*                 | run=0-1                 | run: 0 1                      | does not say whose
        0,1,0,1                                     | a=1-1,b=0-1             | a: 1; b: 2 3                  |
        f1,f2,f3                                    | a=0-1,b=2-2             | a: 0 1; b: 2                  |
        x,x,x                                       | a=1-1,b=0-0             | a: 1; b: 0                    | --filename-format
        hit 0,hit 1,hit 0,hit 1                     | hit=0-1,hit=2-3         | hit: 0 1; hit#1: 2 3          | a second clip
        a 0,hit 0,a 2                               | a=0-2,hit=1-1           | a: 0 1 2; hit: 1              |
        a,a,b                                       | a=0-1,b=2-2             | a: 0 1; b: 2                  |
        h_a_0,h_a_1,h_b_0,h_c_0                     | a=0-1,b=1-1,c=2-2       | a: 0 1; b: 2; c: 3            |
        run 0,run 1                                 | idle=0-1,run=2-3        | run: 0 1                      | --tag
        h #a 0*,h #a 1*,h # 2*,h #b 3*              | a=0-1,b=3-3             | a: 0 1; b: 3                  |
        """)
    void namesTellWhereATagIs(String names, String tags, String clips, @Nullable String warning) throws AssetException {
        Asset2D sheet = read(names, tags, "");
        assertThat(Sheets.cells(sheet)).isEqualTo(clips);
        if (warning == null) assertThat(sheet.warnings()).isEmpty();
        else assertThat(sheet.warnings()).anyMatch(each -> each.contains(warning));
    }

    @Test
    void aTagPastTheEndNamesTheOptionsThatCauseIt() {
        assertThatThrownBy(() -> read("h 0*,h 1*", "run=1-2", ""))
                .hasMessageContainingAll("\"run\"", "--ignore-empty", "--frame-range");
    }

    @Test
    void listedLayersAreFoundInAnyFormatAndStackedAtRest() throws AssetException {
        Asset2D sheet =
                read("h_body_0,h_body_1,h_sword_0,h_sword_1", "t=0-1", ",'layers':[{'name':'body'},{'name':'sword'}]");
        assertThat(Sheets.cells(sheet)).isEqualTo("t: 0+2 1+3");
        assertThat(sheet.rig().parts()).map(Part::name).containsExactly("sprite", "sword");
        assertThat(Sheets.drawn(sheet.newCharacter()).size()).isEqualTo(2);
    }

    @Test
    void slicesGiveTheOriginAndHitShapesAtTheSpritesOwnFrameNumbers() throws AssetException {
        Asset2D sheet = read("h #a*,h #b 0*,h #b 1*", "a=0-0,b=2-3", FEET_AND_BODY);
        int body = sheet.rig().part("body");
        Character2D sprite = Sheets.at(sheet, sheet.clip("b"), 0);
        assertThat(Sheets.corners(sprite)).containsExactly(-4, -8, 4, -8, 4, 0, -4, 0);
        float[] outline = new float[8];
        sprite.hitShapes().positions(body, outline, 0);
        assertThat(outline).containsExactly(-3, -8, -1, -8, -1, -5, -3, -5);
        assertThat(Sheets.at(sheet, sheet.clip("a"), 0).hitShapes().vertexCount(body))
                .isZero();
        assertThat(Sheets.at(sheet, sheet.clip("b"), 1).hitShapes().vertexCount(body))
                .isZero();
        assertThat(sheet.warnings()).isEmpty();
    }

    @Test
    void layersAndSlicesSurviveSaving(@TempDir Path folder) throws AssetException {
        Path file = folder.resolve("h.karakuri.json");
        Assets.write(read("h (a) 0*,h (a) 1*,h (b) 0*,h (b) 1*", "t=0-1", FEET_AND_BODY), file);
        Asset2D sheet = Assets.read2D(file);
        assertThat(Sheets.cells(sheet)).isEqualTo("t: 0+2 1+3");
        assertThat(Sheets.at(sheet, sheet.clip("t"), 1).hitShapes().at(-2, -7))
                .isEqualTo(sheet.rig().part("body"));
    }

    @Test
    void theSlicesOfSeveralSpritesAreSkippedWithAWarning() throws AssetException {
        Asset2D sheet = read("cat*,dog*", "", FEET_AND_BODY);
        assertThat(sheet.rig().parts()).hasSize(1);
        assertThat(sheet.warnings()).singleElement().asString().contains("slices are skipped");
    }

    @Test
    void innerPaddingIsCutOffATrimmedFrame() throws AssetException {
        Asset2D sheet = Sheets.read(
                "a.json",
                "{'frames':[{'frame':{'x':1,'y':0,'w':8,'h':10},'trimmed':true,"
                        + "'spriteSourceSize':{'x':3,'y':5,'w':4,'h':6}}],'meta':{'size':{'w':16,'h':16}}}");
        assertThat(sheet.rig().pictures().get(0).region()).isEqualTo(new Region(3, 2, 4, 6, 0, 16, 16));
        assertThat(Sheets.corners(sheet.newCharacter())).containsExactly(3, 5, 7, 5, 7, 11, 3, 11);
    }

    @ParameterizedTest
    @ValueSource(strings = {"C:\\\\art\\\\h.png", "/Users/kim/h.png", "\\\\\\\\server\\\\h.png"})
    void anAbsoluteImageIsLookedForBesideTheJson(String image) throws AssetException {
        Asset2D sheet = Sheets.read("art/a.json", export("h*", "", ",'image':'" + image + "'"));
        assertThat(sheet.rig().pictures().get(0).image()).isEqualTo("art/h.png");
    }
}
