package dev.karakuri.spec;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.List;

/** A small rig with every 2D feature: meshes, a deform, outfits, hit shapes, constraints, shear and a second tint. */
final class Dressed {
    private Dressed() {}

    static Asset2D create() {
        float[] uvs = {0, 0, 1, 0, 0, 1};
        Mesh cape = Mesh.weighted(List.of(
                        List.of(new Mesh.Influence("body", 0, 0, 1)),
                        List.of(new Mesh.Influence("body", 10, 0, 0.5f), new Mesh.Influence("arm", 0, 0, 0.5f)),
                        List.of(new Mesh.Influence("arm", 0, 4, 1))))
                .textured(uvs, 0, 1, 2)
                .deformedBy("cape");
        Rig2D rig = Rig2D.builder()
                .joint(Joint2D.named("body"))
                .joint(Joint2D.named("arm").under("body").at(10, 0))
                .joint(Joint2D.named("hand").under("arm").at(5, 0).shear(0, 10).inherit(Inherit.NO_SCALE))
                .joint(Joint2D.named("feather").under("body"))
                .part(Part.on("body")
                        .darkColor(0.25f, 0, 0)
                        .picture("cape", Picture.of("#ff0000").name("red").mesh(cape)))
                .part(Part.on("arm").blendMode(BlendMode.ADDITIVE).showing("sleeve"))
                .part(Part.on("feather")
                        .size(1, 1)
                        .picture(
                                "feather",
                                Picture.ofColor(0xFFFFFF)
                                        .name("feather")
                                        .tint(1, 0.5f, 1, 1)
                                        .premultiplied(true)))
                .part(Part.on("arm")
                        .name("fist")
                        .picture("open", Picture.ofHitShape("fist", Mesh.of(0, 0, 4, 0, 4, 4, 2, 1, 0, 4)))
                        .picture("tip", Picture.ofHitShape("tip", Mesh.of(1, 0.5f))))
                .constraint(Ik2D.of("reach", "body", "arm", 5, 0).softness(0.5f))
                .constraint(Follow2D.of("sway", "feather").target("hand").weight(0.5f))
                .outfit(Outfit.builder("blue")
                        .picture(
                                "body",
                                "cape",
                                Picture.of("#0000ff").name("blue").mesh(cape))
                        .picture(
                                "arm",
                                "sleeve",
                                Picture.of("#0000ff")
                                        .name("sleeve")
                                        .mesh(Mesh.of(0, 0, 5, 0, 0, 1).textured(uvs, 0, 1, 2)))
                        .build())
                .outfit(Outfit.builder("festive")
                        .picture(
                                "body",
                                "cape",
                                Picture.of("#00ff00").name("green").mesh(cape))
                        .joint("feather")
                        .constraint("sway")
                        .build())
                .build();
        Animation punch = Animation.builder("punch")
                .track(Track.of("cape", Property.DEFORM).linear(0, new float[8]).linear(1, 2, 0, 0, 0, 0, 0, 0, 0))
                .track(Track.of("arm", Property.Y).linear(0, 0).linear(1, 8))
                .track(Track.of("fist", Property.PICTURE).show(0, "tip").show(1, null))
                .build();
        return Asset2D.of(rig, List.of(punch), List.of());
    }
}
