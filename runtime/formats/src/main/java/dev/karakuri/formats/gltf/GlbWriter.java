package dev.karakuri.formats.gltf;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.formats.own.OwnFormat;
import dev.karakuri.rig.Rig3D;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Copies a glTF model into one {@code .glb}, with animations added and all else as it was. */
public final class GlbWriter {
    private GlbWriter() {}

    /** Returns the bytes of the new file. The source is the model, or a file of ours that adds to one. */
    public static byte[] write(Source source, List<Animation> animations, Consumer<String> warnings) {
        boolean packed = Glb.matches(source.bytes());
        if (!packed && Text.looksBinary(source.bytes())) throw notGltf(source);
        List<Glb.Chunk> chunks = packed ? Glb.chunks(source) : List.of();
        String text = packed ? Glb.text(source, chunks) : Text.decode(source, source.bytes());
        if (!text.stripLeading().startsWith("{")) throw notGltf(source);
        Json root = Json.parse(source, text);
        if (!packed && OwnFormat.matches(root) && root.has("model")) {
            warnings.accept("only the model is copied, and not what " + source.fileName() + " adds to it");
            return source.readBeside("model", root.get("model").string(), model -> write(model, animations, warnings));
        }
        if (!root.has("asset")) throw notGltf(source);

        Glb file = new Glb(root, Glb.first(chunks, Glb.BINARY_CHUNK));
        Rig3D rig = (Rig3D)
                Objects.requireNonNull(GltfReader.read(source, file, false).rig());
        JsonTree document = JsonTree.parse(text);
        BinaryChunk chunk = new BinaryChunk(document);
        return source.checked(() -> {
            Embedding embedding = new Embedding(root, new Buffers(source, file), document, chunk);
            embedding.moveBuffers(warnings);
            embedding.moveImages(warnings);
            new AnimationWriter(root, rig, document, chunk, warnings).add(animations);
            ByteBuffer binary = chunk.finish();
            return Glb.pack(document.toUtf8(), binary, chunks);
        });
    }

    private static BadInput notGltf(Source source) {
        return source.error(
                "it is no .gltf, .glb or .vrm file, and glTF is written only by adding clips to one; save this in Karakuri's own format");
    }
}
