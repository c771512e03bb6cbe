package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpeningOutfitTest {
    private static final Picture RED = Picture.ofColor(0xff0000);

    private static Rig2D withOwnPicturesFor(String... parts) {
        Rig2D.Builder rig = Rig2D.builder()
                .joint(Joint2D.named("root"))
                .outfit(Outfit.builder("empty").build());
        Outfit.Builder goblin = Outfit.builder("goblin");
        for (String part : List.of("head", "body", "spear")) {
            rig.part(Part.on("root")
                    .name(part)
                    .pictures(List.of(parts).contains(part) ? Map.of("k", RED) : Map.of())
                    .showing("k"));
            goblin.picture(part, "k", RED);
        }
        return rig.outfit(goblin.build()).build();
    }

    @Test
    void aRigThatHasOnlyAWeaponOfItsOwnWearsTheFirstOutfitThatCoversIt() {
        assertThat(OpeningOutfit.of(withOwnPicturesFor("spear"))).contains("goblin");
    }

    @Test
    void aRigThatLacksOnlyAWeaponWearsNothing() {
        assertThat(OpeningOutfit.of(withOwnPicturesFor("head", "body"))).isEmpty();
    }
}
