package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpineTest {
    private static final String ATLAS = """
            page.png
            size: 128, 64
            trimmed
              bounds: 66, 2, 30, 12
              offsets: 3, 6, 40, 20
            both
              bounds: 100, 2, 30, 12
              offsets: 3, 6, 40, 20
              rotate: 90
            """;

    @TempDir
    Path folder;

    private Asset2D read(String version, String attachment, String more) throws IOException {
        String json =
                "{'skeleton':{'spine':'%s'},'bones':[{'name':'root'}],'slots':[{'name':'s','bone':'root','attachment':'a'}],'skins':[{'name':'default','attachments':{'s':{'a':%s}}}]%s}";
        return Assets.read2D(Files.writeString(
                folder.resolve("hero.json"),
                json.formatted(version, attachment, more).replace('\'', '"')));
    }

    private float[] pagePixels(String attachment) throws IOException {
        Files.writeString(folder.resolve("other.atlas"), ATLAS);
        DrawList list = DrawList.yUp();
        list.add(read("4.2.22", attachment, "").newCharacter());
        float[] uvs = new float[2 * list.vertexCount(0)];
        list.textureCoordinates(0, uvs, 0);
        for (int i = 0; i < uvs.length; i++) uvs[i] *= i % 2 == 0 ? 128 : 64;
        return uvs;
    }

    @Test
    void aTrimmedAndRotatedRegionHasItsCornersOnThePage() throws IOException {
        assertThat(pagePixels("{'path':'both','width':40,'height':20}"))
                .containsExactly(100, 32, 100, 2, 112, 2, 112, 32);
    }

    @ParameterizedTest
    @CsvSource({"trimmed, 83, 8", "both, 106, 15"})
    void aMeshPointSpansTheUntrimmedImage(String region, float x, float y) throws IOException {
        assertThat(pagePixels(
                        "{'type':'mesh','path':'" + region + "','uvs':[0.5,0.4],'vertices':[0,0],'triangles':[]}"))
                .containsExactly(new float[] {x, y}, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.7.94", "4.4.1", "4.10"})
    void otherVersionsAreRefusedWithWhatToExport(String version) {
        assertThatThrownBy(() -> read(version, "{}", ""))
                .hasMessageEndingWith("skeleton.spine: Karakuri does not read version " + version
                        + "; export JSON from Spine 3.8, 4.0, 4.1, 4.2 or 4.3");
    }

    @Test
    void aBinarySkeletonIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("hero.bin"), "hashhash\u00074.2.22\0\0\0");
        assertThatThrownBy(() -> Assets.read(file))
                .hasMessageContaining("binary Spine skeleton")
                .hasMessageContaining("export JSON");
    }

    @Test
    void aMissingAtlasOrRegionIsNamed() {
        assertThatThrownBy(() -> read("4.1", "{'width':1,'height':1}", ""))
                .hasMessageEndingWith("cannot read \"hero.atlas\": there is no such file");
        assertThatThrownBy(() -> pagePixels("{'path':'bath'}"))
                .hasMessageEndingWith(
                        "skins[0].attachments.s.a: the atlas other.atlas has no region \"bath\"; did you mean \"both\"?");
    }

    @Test
    void whatIsNotSupportedLoadsWithOneWarningEach() throws IOException {
        Files.writeString(folder.resolve("hero.atlas"), "p.png\r\nsize: 8,8\r\na02\r\nbounds: 0,0,1,1\r\n");
        Asset2D asset = read(
                "4.2.1",
                "{'width':1,'height':1,'path':'a02'},'b':{'type':'clipping'},'c':{'type':'clipping'}",
                ",'animations':{'sway':{'physics':{'':{'wind':[{'time':2}]}}}}");
        assertThat(asset.warnings()).singleElement().asString().contains("fewer than three vertices");
        assertThat(asset.rig().pictures()).extracting(Picture::name).containsExactly("a02");
        assertThat(asset.clip("sway").duration()).isEqualTo(2);
    }

    @Test
    void aBoundingBoxIsAHitShapeAndNeedsNoAtlas() throws IOException {
        assertThat(read("4.0.64", "{'type':'boundingbox','vertexCount':3,'vertices':[0,0,4,0,0,4]}", "")
                        .newCharacter()
                        .hitShapes()
                        .at(1, 1))
                .isZero();
    }

    @Test
    void anAtlasOfAnotherNameCanBeGiven() throws IOException {
        pagePixels("{'path':'both','width':40,'height':20}");
        Files.writeString(folder.resolve("second.atlas"), ATLAS.replace("page.png", "second.png"));
        assertThat(Assets.reader()
                        .atlas("second.atlas")
                        .read2D(folder.resolve("hero.json"))
                        .rig()
                        .pictures()
                        .get(0)
                        .image())
                .endsWith("second.png");
    }
}
