package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that go past a limit are read in a second JVM, with 256 MB of heap. */
class LimitsTest {
    /** Each way past a limit, and the reason that its refusal gives. */
    private static final Map<String, String> REASONS = new TreeMap<>(Map.ofEntries(
            Map.entry("file size", "larger than the limit"),
            Map.entry("stream size", "larger than the limit"),
            Map.entry("nesting", "nesting depth"),
            Map.entry("values", "Token count"),
            Map.entry("joints", "number of joints must be from 1 to 65536"),
            Map.entry("clips", "for the two multiplied"),
            Map.entry("keys", "limit of 1000000 keys"),
            Map.entry("claimed keys", "unfolds into more"),
            Map.entry("few claimed keys", "unfolds into more"),
            Map.entry("claimed morphs", "unfolds into more"),
            Map.entry("vertices", "number of vertices must be from 1 to 32768"),
            Map.entry("claimed deforms", "unfolds into more"),
            Map.entry("clip size", "compiled clip's size"),
            Map.entry("moves", "limit"),
            Map.entry("script size", "longer than the limit")));

    private static final String SPINE =
            "{'skeleton':{'spine':'4.2.1'},'bones':[{'name':'a'}],'slots':[{'name':'s','bone':'a'}],";

    private static String many(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }

    private static String joints(int count) {
        return "{'karakuri':1,'rig2d':{'joints':[" + many(count, i -> "{'name':'j" + i + "'}") + "]}";
    }

    private static String gltfWith(int keys) {
        return "{'asset':{'version':'2.0'},'nodes':[{}],'accessors':[{'type':'SCALAR','componentType':5126,'count':"
                + keys + "},{'type':'VEC3','componentType':5126,'count':" + keys
                + "}],'animations':[{'samplers':[{'input':0,'output':1}],'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]}";
    }

    private static String textOf(String limit) {
        return switch (limit) {
            case "nesting" -> "{'karakuri':" + "[".repeat(100_000);
            case "values" -> "{'karakuri':[" + "0,".repeat(17_000_000) + "0]}";
            case "joints" -> joints(70_000) + "}";
            case "clips" -> joints(30_000) + ",'animations':[" + many(9_000, i -> "{'name':'a" + i + "'}") + "]}";
            case "keys" ->
                "{'karakuri':1,'animations':[{'name':'a','tracks':[{'property':'x','keys':["
                        + many(1_000_001, i -> "[0,0]") + "]}]}]}";
            case "claimed keys" -> gltfWith(2_000_000_000);
            case "few claimed keys" -> gltfWith(10_000_000);
            case "claimed morphs" ->
                "{'asset':{'version':'2.0'},'meshes':[{'primitives':[{'targets':[" + many(20_000, i -> "{}")
                        + "]}]}],'nodes':[" + many(60_000, i -> "{'mesh':0}") + "]}";
            case "vertices" ->
                SPINE
                        + "'skins':[{'name':'default','attachments':{'s':{'b':{'type':'boundingbox','vertexCount':40000,'vertices':["
                        + many(80_000, i -> "0") + "]}}}}]}";
            case "claimed deforms" ->
                SPINE
                        + "'skins':[{'name':'default','attachments':{'s':{'b':{'type':'boundingbox','vertexCount':30000,'vertices':["
                        + many(60_000, i -> "0") + "]}}}}],'animations':{'a':{'deform':{'default':{'s':{'b':["
                        + many(50_000, i -> "{}") + "]}}}}}}";
            case "clip size" ->
                joints(1) + ",'animations':[{'name':'a','tracks':[{'target':'j0','property':'angle','keys':["
                        + many(9_000, i -> "[" + i + ",0,9e6,9e6]") + "]}]}]}";
            case "moves" -> "repeat 99999 {\n repeat 99999 {\n wait 1\n }\n}";
            case "script size" -> "wait 1\n".repeat(2_500_000);
            default -> "";
        };
    }

    /** Takes the folder of the files, and prints a line for each: how long its refusal took, and why it came. */
    public static void main(String[] args) throws IOException {
        for (String limit : REASONS.keySet())
            System.out.println(limit + ": " + refusalOf(limit, Path.of(args[0], limit)));
    }

    private static String refusalOf(String limit, Path file) throws IOException {
        long start = System.nanoTime();
        try (InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] dest, int offset, int length) {
                return length;
            }
        }) {
            Throwable refusal = catchThrowable(() -> {
                if (limit.equals("stream size")) Assets.reader().read(endless, "a.json", path -> endless);
                else Assets.read(file);
            });
            return (System.nanoTime() - start) / 1_000_000 + " ms, "
                    + String.valueOf(refusal).replace('\n', ' ');
        }
    }

    @Test
    void pastALimitAFileIsRefusedInASmallHeap(@TempDir Path folder) throws Exception {
        for (String limit : REASONS.keySet())
            Files.writeString(folder.resolve(limit), textOf(limit).replace('\'', '"'));
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("file size").toFile(), "rw")) {
            sparse.setLength(200_000_000);
        }
        String output = Jvm.run(Jvm.BRIEF + " -Xmx256m", LimitsTest.class, folder.toString());
        System.out.println(output);
        REASONS.forEach((limit, reason) -> assertThat(output.lines())
                .filteredOn(line -> line.startsWith(limit + ": "))
                .singleElement()
                .asString()
                .contains(AssetException.class.getName(), reason));
    }

    @Test
    void aChainOfTenThousandJointsLoadsPlaysAndSavesWithMemoryInStep(@TempDir Path folder) throws IOException {
        long[] allocated = new long[2];
        for (int round = 0; round < 2; round++) {
            Rig rig = Space.FLAT.chain(IntStream.range(0, round == 0 ? 1_000 : 10_000)
                    .mapToObj(i -> "j" + i)
                    .toArray(String[]::new));
            Path file = folder.resolve("chain.karakuri.json");
            Assets.write(
                    Asset2D.of((Rig2D) rig, List.of(new Dice(1).clip(rig, true).animation()), List.of()), file);
            allocated[round] = Garbage.of(
                    1,
                    frame -> Assertions.assertDoesNotThrow(() -> Space.playing(
                                    Playback.of(Assets.read(file).clips().get(0)))
                            .copy()
                            .update(0.5)));
        }
        assertThat(allocated[1]).isLessThan(15 * allocated[0]);
    }
}
