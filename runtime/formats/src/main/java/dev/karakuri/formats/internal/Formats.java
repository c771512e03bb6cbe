package dev.karakuri.formats.internal;

import dev.karakuri.formats.bvh.BvhReader;
import dev.karakuri.formats.charamaker.CharamakerReader;
import dev.karakuri.formats.gltf.Glb;
import dev.karakuri.formats.gltf.GltfReader;
import dev.karakuri.formats.own.OwnFormat;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.Problem;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.formats.spine.SpineReader;
import dev.karakuri.formats.sprites.AtlasReader;
import dev.karakuri.formats.sprites.SheetReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a file's format by its content, and hands it to that format's reader. */
public final class Formats {
    private static final Pattern COMMENT = Pattern.compile("#.*");
    private static final Pattern FIRST_WORD = Pattern.compile("^\\h*+(\\p{L}++)", Pattern.MULTILINE);

    private Formats() {}

    public static Contents read(Source source, ReadOptions options) {
        if (BvhReader.matches(Text.start(source))) return BvhReader.read(source);
        if (Glb.matches(source.bytes())) return GltfReader.read(source, Glb.open(source), options.meshes());
        CharamakerReader.refuseOldBinary(source);
        SpineReader.refuseBinary(source);
        if (Text.looksBinary(source.bytes())) throw unknown(source);

        String text = Text.decode(source, source.bytes());
        if (text.isBlank()) throw source.error("the file is empty");
        if (text.startsWith("version https://git-lfs")) {
            throw source.error("this is a Git LFS pointer, not the file itself; run git lfs pull");
        }
        if (text.stripLeading().startsWith("{")) return readJson(source, Json.parse(source, text), options);
        if (AtlasReader.matches(source, text)) return source.checked(() -> Contents.of(AtlasReader.read(source, text)));
        // Its reader can say what is wrong with its start.
        if (source.fileName().matches("(?i).*\\.bvh")) return BvhReader.read(source);
        // A script may hold a Charamaker motion's text as a comment.
        String code = COMMENT.matcher(text).replaceAll("");
        if (CharamakerReader.matches(code)) return CharamakerReader.read(source, text);
        if (source.fileName().matches("(?i).*\\.motion") || looksLikeScript(code, options.language()))
            return readScript(source, text, options);
        throw unknown(source);
    }

    private static Contents readJson(Source source, Json root, ReadOptions options) {
        if (OwnFormat.matches(root)) return OwnFormat.read(source, root, options);
        if (root.has("asset")) return GltfReader.read(source, new Glb(root, null), options.meshes());
        if (SpineReader.matches(root)) return SpineReader.read(source, root, options.atlas());
        if (SheetReader.matches(root)) return source.checked(() -> Contents.of(SheetReader.read(source, root)));
        throw unknown(source);
    }

    private static boolean looksLikeScript(String code, MotionScript language) {
        Set<String> words = new HashSet<>(MotionScript.KEYWORDS);
        language.kinds().forEach(kind -> words.add(kind.name()));
        return FIRST_WORD.matcher(code).results().limit(3).anyMatch(word -> words.contains(word.group(1)));
    }

    private static Contents readScript(Source source, String text, ReadOptions options) {
        try {
            return new Contents(
                    null,
                    List.of(),
                    List.of(options.language().compile(source.stem(), text.replace("\r\n", "\n"))),
                    List.of());
        } catch (ScriptException wrong) {
            throw source.errors(wrong.problems().stream().map(Problem::toString).toList());
        }
    }

    private static BadInput unknown(Source source) {
        return source.error(
                "this is not a format that Karakuri reads: its own, a motion script, glTF 2.0, BVH, Charamaker, Spine's JSON,"
                        + " Aseprite's or TexturePacker's JSON, or libGDX's atlas");
    }
}
