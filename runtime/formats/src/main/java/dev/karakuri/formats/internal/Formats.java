package dev.karakuri.formats.internal;

import dev.karakuri.formats.charamaker.CharamakerReader;
import dev.karakuri.formats.gltf.Glb;
import dev.karakuri.formats.gltf.GltfReader;
import dev.karakuri.formats.sprites.SheetReader;

/** Tells a file's format by its content, and hands it to that format's reader. */
public final class Formats {
    private Formats() {}

    public static Contents read(Source source) {
        if (Glb.matches(source.bytes())) return GltfReader.read(source, Glb.open(source));
        CharamakerReader.refuseOldBinary(source);
        if (Text.looksBinary(source.bytes())) throw unknown(source);
        String text = Text.decode(source, source.bytes());
        if (text.isBlank()) throw source.error("the file is empty");
        if (text.startsWith("version https://git-lfs")) {
            throw source.error("this is a Git LFS pointer, not the file itself; run git lfs pull");
        }
        if (CharamakerReader.matches(text)) return CharamakerReader.read(source, text);
        if (text.stripLeading().startsWith("{")) {
            Json root = Json.parse(source, text);
            if (root.has("asset")) return GltfReader.read(source, new Glb(root, null));
            if (SheetReader.matches(root)) return source.checked(() -> Contents.of(SheetReader.read(source, root)));
        }
        throw unknown(source);
    }

    private static BadInput unknown(Source source) {
        return source.error(
                "this is not a format that Karakuri reads: glTF 2.0, Charamaker, or Aseprite's or TexturePacker's JSON");
    }
}
