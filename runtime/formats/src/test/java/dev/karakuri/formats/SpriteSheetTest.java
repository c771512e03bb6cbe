package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.Region;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteSheetTest {
    private static SpriteSheet read(String json) throws AssetException {
        byte[] bytes = json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        return Assets.reader()
                .readSheet(
                        new ByteArrayInputStream(bytes),
                        "art/cat.json",
                        Resolver.ofClassPath(SpriteSheetTest.class.getClassLoader()));
    }

    /** A sheet of frames of 8 by 8 that all lie at the origin. */
    private static String sheet(String names, String meta, String more) {
        return Stream.of(names.split(" ", -1))
                .map(name -> "'" + name + "':{'frame':{'x':0,'y':0,'w':8,'h':8}}")
                .collect(Collectors.joining(
                        ",", "{'frames':{", "},'meta':{'size':{'w':8,'h':8}" + meta + "}" + more + "}"));
    }

    private static String framesOf(Asset asset, String clip) {
        Track track = asset.animation(clip).tracks().get(0);
        return IntStream.range(0, track.keyCount()).mapToObj(track::picture).collect(Collectors.joining(" "));
    }

    private static float[] quad(Asset2D asset) {
        DrawList list = DrawList.yDown();
        list.add(asset.newCharacter());
        float[] corners = new float[8];
        list.positions(0, corners, 0);
        return corners;
    }

    @ParameterizedTest
    @CsvSource({
        "forward, 0, a b c",
        "reverse, 2, c b a c b a",
        "pingpong, 0, a b c b",
        "pingpong, 3, a b c b a b c",
        "pingpong_reverse, 1, c b a"
    })
    void aTagPlaysInItsDirection(String direction, int repeat, String expected) throws AssetException {
        String tags =
                ",'frameTags':[{'name':'t','from':0,'to':2,'direction':'" + direction + "','repeat':'" + repeat + "'}]";
        assertThat(framesOf(read(sheet("a b c", tags, "")).toAsset(), "t")).isEqualTo(expected);
    }

    @Test
    void numberedFramesFormClipsInTheOrderOfTheirNumbers() throws AssetException {
        Asset2D asset =
                read(sheet("run_1.png run_10.png run_02.png logo.png", "", "")).toAsset();
        assertThat(asset.clips()).hasSize(1);
        assertThat(framesOf(asset, "run")).isEqualTo("run_1.png run_02.png run_10.png");
        assertThat(asset.clip("run").duration()).isCloseTo(0.3, within(1e-9));
        assertThat(asset.rig().parts().get(0).pictures().get("logo.png").image())
                .isEqualTo("art/cat.png");
    }

    @Test
    void aPivotCountsFromTheUntrimmedImage() throws AssetException {
        SpriteSheet sheet = read("{'frames':[{'frame':{'x':0,'y':0,'w':4,'h':6},'spriteSourceSize':{'x':2,'y':10},"
                + "'sourceSize':{'w':16,'h':16}}],'meta':{'size':{'w':8,'h':8},'scale':'2'}}");
        assertThat(quad(sheet.toAsset())).containsExactly(1, 5, 3, 5, 3, 8, 1, 8);
        assertThat(quad(sheet.pivot(0.5f, 1).toAsset())).containsExactly(-3, -3, -1, -3, -1, 0, -3, 0);
    }

    @Test
    void errorsNameTheFrameOrTheClip() {
        assertThatThrownBy(() -> read(sheet("a", "", "").replace("'x':0", "'x':1")))
                .hasMessage(
                        "art/cat.json: frames.a.frame: frame \"a\": the area from (1, 0) to (9, 8) lies outside its page of 8 by 8");
        assertThatThrownBy(() -> read(sheet("run1", "", ",'animations':{'go':['run2']}")))
                .hasMessageContaining(
                        "clip \"go\" names the frame \"run2\", which the sheet lacks; did you mean \"run1\"?");
        assertThatThrownBy(() -> read(sheet("a", ",'frameTags':[{'name':'t','from':0,'to':1}]", "")))
                .hasMessageContaining("tag \"t\" goes up to frame 1, but the last is 0");
    }

    @Test
    void theRpgLayoutPicksOneCharacterOfSeveral() {
        SpriteGrid grid = SpriteGrid.of("all.png", 205, 280).origin(1, 2).spacing(2, 2);
        Asset2D asset = grid.rpg(3).toAsset();
        assertThat(framesOf(asset, "walk_left")).isEqualTo("left0 left1 left2 left1");
        assertThat(asset.clip("walk_left").duration()).isCloseTo(52 / 60.0, within(1e-9));
        assertThat(asset.rig().parts().get(0).showing()).isEqualTo("down1");
        assertThat(asset.rig().parts().get(0).pictures().get("right2").region())
                .isEqualTo(new Region(171, 206, 32, 32, 0, 205, 280));
        assertThat(quad(asset)).containsExactly(-16, -32, 16, -32, 16, 0, -16, 0);
        assertThatThrownBy(() -> grid.rpg(4).toAsset()).hasMessageContaining("all.png holds 4 characters");
    }
}
