package dev.karakuri.jmegame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("display")
@Timeout(120)
class HeroGameTest {
    @Test
    void keysMakeTheHeroWalkAndJump() throws Exception {
        HeroGame game = new HeroGame();
        List<String> states = new ArrayList<>();
        Screen.after(40, game, "hero-game", frame -> {
            if (frame == 5) game.press("forward", true);
            if (frame == 25) game.press("jump", true);
            if (frame > 1) states.add(game.hero.character().mixer().state().name());
        });
        assertThat(states.stream().distinct()).containsExactly("idle", "move", "jump");
        assertThat(game.hero.getSpatial().getLocalTranslation().z).isBetween(1.5f, 2.5f);
    }
}
