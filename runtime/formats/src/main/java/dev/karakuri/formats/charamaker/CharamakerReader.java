package dev.karakuri.formats.charamaker;

import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a Charamaker file, which holds one rig or one motion. */
public final class CharamakerReader {
    private static final Pattern MARK = Pattern.compile("\\[(core|motion|script)][\r\n]*\\{");
    /** How every stream of .NET's binary formatter starts. */
    private static final byte[] DOT_NET_BINARY = {0, 1, 0, 0, 0, -1, -1, -1, -1};

    /** The engine notices that a motion has ended one tick late. */
    private static final int IDLE_TICK = 1;

    private CharamakerReader() {}

    public static boolean matches(String text) {
        return MARK.matcher(text).find();
    }

    public static void refuseOldBinary(Source source) {
        byte[] start = Arrays.copyOf(source.bytes(), DOT_NET_BINARY.length);
        if (Arrays.equals(start, DOT_NET_BINARY)
                || (source.fileName().matches("(?i).*\\.c2[cm]") && Text.looksBinary(source.bytes()))) {
            throw source.error(
                    "this is Charamaker's old binary format (.c2c or .c2m); open it in Charamaker2 and save it as .c3c or .c3m");
        }
    }

    public static Contents read(Source source, String text) {
        Entry file = Entry.parse(source, text);
        Contents contents = file.get("core").exists()
                ? new Contents(new RigReader(source).read(file), List.of(), List.of(), List.of())
                : new Contents(null, List.of(), List.of(motion(source, file)), List.of());
        file.warnOfUnread();
        return contents;
    }

    private static Motion motion(Source source, Entry file) {
        Entry body = file.get("motion");
        if (!body.exists()) throw file.error("there is neither a [core] joint nor a [motion]; the file may be cut off");
        Motion.Builder motion = Motion.builder(source.stem())
                .speed(Math.max(0, body.get("sp").number(1)))
                .looping(body.get("loop").flag(false))
                .gap(IDLE_TICK);
        List<Entry> moves = body.get("moves").entries();
        for (Entry entry : moves) entry.checked(() -> new MoveReader(entry, motion).read());
        body.warnOfUnread();

        // A motion whose moves all do nothing still loops for ever in Charamaker, and here one with no moves would end.
        if (motion.build().moves().isEmpty() && !moves.isEmpty()) motion.add(Moves.WAIT.onCharacter());
        return motion.script(asComment(file.get("script").raw()) + MotionScript.print(motion.build()))
                .build();
    }

    private static String asComment(String original) {
        if (original.isBlank()) return "";
        return original.lines()
                .map(line -> ("# " + line).stripTrailing())
                .collect(Collectors.joining("\n", "# Charamaker's script was:\n", "\n\n"));
    }
}
