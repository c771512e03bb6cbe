package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** TexturePacker's variants, and libGDX's atlas. */
class PackedSheetTest {
    private static String page(String names, String meta, String more) {
        return "{'frames':%s,'meta':{'size':{'w':80,'h':8}%s}%s}"
                .formatted(Sheets.row(List.of(names.split(" ", -1))), meta, more);
    }

    private static String images(Asset2D sheet, String clip) {
        return Sheets.shown(sheet, sheet.clip(clip), Picture::image);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        w_1_left.png w_1_right.png w_2_left.png      | w_left: 0 2; w_right: 1
        w_2@2x.png w_1@2x.png logo@2x.png            | w: 1 0
        w_10@0.5x w_9@0.5x                           | w: 1 0
        w_2_up@2x.png w_1_up@2x.png                  | w: 1 0
        w_1.png w_1@2x.png w_2.png                   | w: 0 2; w@2x: 1
        """)
    void whatFollowsTheNumberTellsRunsApart(String names, String clips) throws AssetException {
        assertThat(Sheets.cells(Sheets.read("a.json", page(names, "", "")))).isEqualTo(clips);
    }

    @Test
    void aFrameThatIsNotTrimmedIgnoresItsOldCorner() throws AssetException {
        Asset2D sheet = Sheets.read(
                "a.json",
                page("a", "", "").replace("'frame'", "'trimmed':false,'spriteSourceSize':{'x':3,'y':4},'frame'"));
        assertThat(Sheets.corners(sheet.newCharacter())).containsExactly(0, 0, 8, 0, 8, 8, 0, 8);
    }

    @Test
    void pagesThatListEachOtherAreReadOnceEachFromItsOwnFolder() throws AssetException {
        Asset2D sheet = Sheets.read(
                "art/a.json", page("r3", ",'related_multi_packs':['more/b.json']", ""),
                "art/more/b.json", page("r1", ",'scale':2,'related_multi_packs':['../a.json','c.json']", ""),
                "art/more/c.json", page("r2", ",'related_multi_packs':['./b.json']", ""));
        assertThat(images(sheet, "r")).isEqualTo("art/more/b.png art/more/c.png art/a.png");
        assertThat(Sheets.corners(Sheets.at(sheet, sheet.clip("r"), 0))).containsExactly(0, 0, 4, 0, 4, 4, 0, 4);
        assertThat(sheet.warnings()).isEmpty();
    }

    @Test
    void anyPageMayListAClipInFullOrInPart() throws AssetException {
        Asset2D sheet = Sheets.read(
                "a.json",
                        page(
                                "r2",
                                ",'related_multi_packs':['b.json']",
                                ",'animations':{'full':['r2','r1'],'shared':['r2']}"),
                "b.json", page("r1", "", ",'animations':{'full':['r2','r1'],'shared':['r1']}"));
        assertThat(images(sheet, "full")).isEqualTo("a.png b.png");
        assertThat(images(sheet, "shared")).isEqualTo("b.png a.png");
    }

    @Test
    void aMissingPageWarnsAndABrokenOneIsNamed() throws AssetException {
        String first = page("r1", ",'related_multi_packs':['b.json']", "");
        assertThat(Sheets.read("a.json", first).warnings())
                .singleElement()
                .asString()
                .contains("b.json");
        assertThatThrownBy(() -> Sheets.read("a.json", first, "b.json", page("r2", ",'scale':0", "")))
                .hasMessageStartingWith("b.json: meta.scale");
    }

    @Test
    void phasersPagesEachHaveTheirOwnImage() throws AssetException {
        String page = "{'image':'%s.png','size':{'w':8,'h':8},'frames':%s}";
        Asset2D sheet = Sheets.read(
                "a.json",
                "{'textures':[%s,%s]}"
                        .formatted(
                                page.formatted("p", Sheets.row(List.of("r/02.png"))),
                                page.formatted("q", Sheets.row(List.of("r/01.png")))));
        assertThat(images(sheet, "r")).isEqualTo("q.png p.png");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                """

                p.png
                size: 32, 16
                run
                  rotate: false
                  xy: 0, 0
                  size: 8, 8
                  index: 12
                run
                  rotate: true
                  xy: 8, 0
                  size: 4, 6
                  orig: 8, 8
                  offset: 3, 0
                  index: 3
                logo
                  xy: 16, 0
                  size: 8, 8
                  index: -1
                """,
                "p.png\r\nsize:32,16\r\nrun\r\nindex:12\r\nbounds:0,0,8,8\r\nrun\r\nindex:3\r\nbounds:8,0,4,6\r\noffsets:3,0,8,8\r\n"
                        + "rotate:90\r\nlogo\r\nbounds:16,0,8,8"
            })
    void anAtlasOfEitherSyntaxIsKnownByItsText(String text) throws AssetException {
        Asset2D sheet = Sheets.read("pack.txt", text);
        assertThat(Sheets.cells(sheet)).isEqualTo("run: 1 0");
        assertThat(sheet.rig().parts().get(0).pictures()).containsOnlyKeys("run_12", "run_3", "logo");
        assertThat(sheet.rig().parts().get(0).pictures().get("run_3").region())
                .isEqualTo(new Region(8, 0, 4, 6, 3, 32, 16));
        assertThat(Sheets.corners(Sheets.at(sheet, sheet.clip("run"), 0))).containsExactly(3, 2, 7, 2, 7, 8, 3, 8);
        assertThat(sheet.warnings()).isEmpty();
    }

    @Test
    void aPageWithNoSizeIsTakenToBeAPowerOfTwo() throws AssetException {
        Asset2D sheet = Sheets.read("a.atlas", "\np.png\nformat: RGBA8888\nlogo\n  xy: 10, 1\n  size: 8, 6\n");
        assertThat(sheet.rig().pictures().get(0).region()).isEqualTo(new Region(10, 1, 8, 6, 0, 32, 8));
        assertThat(sheet.warnings()).singleElement().asString().contains("no size");
    }

    @Test
    void anAtlasErrorGivesItsLine() {
        assertThatThrownBy(() -> Sheets.read("a.atlas", "p.png\nsize:8,8\nlogo\nbounds:0,0,8\n"))
                .hasMessage("a.atlas: line 3: \"logo\" needs \"bounds:\" with 4 whole numbers");
    }

    @Test
    void aRepeatedKeyOutsideTheFramesWarnsAndTheLastCounts() throws AssetException {
        Asset2D sheet = Sheets.read("a.json", page("a", ",'image':'old.png','image':'new.png'", ""));
        assertThat(sheet.rig().pictures().get(0).image()).isEqualTo("new.png");
        assertThat(sheet.warnings()).singleElement().asString().contains("\"image\" is repeated");
    }
}
