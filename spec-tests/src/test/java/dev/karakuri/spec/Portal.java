package dev.karakuri.spec;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Sequence;
import java.util.List;
import java.util.stream.IntStream;

/** A flame of three frames that burns behind a window of five corners, which a clip turns and bends. */
final class Portal {
    private Portal() {}

    static Asset2D create(boolean inverse) {
        List<Picture> frames = IntStream.range(0, 3)
                .mapToObj(frame ->
                        Picture.ofColor(0xFF0000 + frame).name("flame" + frame).box(new Box(8 + frame, 8, 4, 4)))
                .toList();
        Mesh window = Mesh.of(-3, -3, 6, -3, 1, 0, 6, 3, -3, 3).deformedBy("window");
        Rig2D rig = Rig2D.builder()
                .joint(Joint2D.named("window"))
                .joint(Joint2D.named("flame"))
                .part(Part.on("window")
                        .picture(
                                "w",
                                Picture.ofClipping(
                                        "window",
                                        window,
                                        inverse ? Clipping.outside("flame") : Clipping.inside("flame"))))
                .part(Part.on("flame").picture("f", Picture.ofSequence(Sequence.of("flame", frames, 1))))
                .build();
        Animation burn = Animation.builder("burn")
                .track(Track.of("window", Property.ANGLE).linear(0, 0).linear(1, 200))
                .track(Track.of("window", Property.DEFORM)
                        .linear(0, new float[10])
                        .linear(1, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0))
                .track(Track.of("flame", Property.FRAME).frames(0, 0, Sequence.Mode.PING_PONG, 0.1f))
                .build();
        return Asset2D.of(rig, List.of(burn), List.of());
    }
}
