package dev.karakuri.samples;

import dev.karakuri.characters.Character2D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Resolver;
import dev.karakuri.formats.SpriteGrid;
import dev.karakuri.walk.Gait;
import dev.karakuri.walk.Walker;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/** A tiny game that knows no engine: a hero, villagers who stroll about, and a cut-out figure. Y points down. */
public final class Village {
    /** The width of the world. */
    public static final int WIDTH = 320;

    /** The height of the world. */
    public static final int HEIGHT = 200;

    /** The colour of the ground. */
    public static final int GRASS = 0x7FB069;

    private static final String PUPPET = "puppet/puppet.karakuri.json";
    private static final int VILLAGERS = 9;
    private static final int MARGIN = 16;

    private final Crowd<Character2D> crowd = new Crowd<>();
    private final List<Walker> villagers = new ArrayList<>();
    private final DrawList list = DrawList.yDown();
    private final Random random = new Random(1);
    private final Vector2d position = new Vector2d();
    private final Walker hero;

    /** Loads the game from wherever the engine keeps its files. */
    public Village(Resolver files) throws IOException {
        SpriteGrid grid = SpriteGrid.of("villagers.png", VillagerSheet.WIDTH, VillagerSheet.HEIGHT);
        List<Asset2D> looks = IntStream.range(0, VillagerSheet.CHARACTERS)
                .mapToObj(look -> grid.rpg(look).toAsset())
                .toList();
        hero = spawn(looks.get(0), WIDTH / 2, HEIGHT / 2);
        for (int i = 0; i < VILLAGERS; i++) {
            villagers.add(spawn(looks.get(1 + i % (looks.size() - 1)), anywhere(WIDTH), anywhere(HEIGHT)));
            villagers.get(i).setSpeed(30);
        }

        Asset2D puppet;
        try (InputStream stream = files.open(PUPPET)) {
            puppet = Assets.reader().read2D(stream, PUPPET, files);
        }
        Character2D figure = puppet.newCharacter();
        figure.placement().setPosition(250, 180);
        figure.placement().setScale(1 / 3f);
        figure.motions()
                .play(puppet.motion("wave").motion().toBuilder()
                        .looping(true)
                        .build()
                        .bind(puppet.rig()));
        crowd.add(figure);
    }

    private Walker spawn(Asset2D look, int x, int y) {
        Character2D character = look.newCharacter();
        character.placement().setPosition(x, y);
        crowd.add(character);
        return Walker.of(character, Gait.byName(look));
    }

    private int anywhere(int size) {
        return 2 * MARGIN + random.nextInt(size - 3 * MARGIN);
    }

    /** Returns the walker that the player steers. */
    public Walker hero() {
        return hero;
    }

    /** Runs one frame. */
    public void update(double dt) {
        hero.update(dt);
        hero.position(position);
        hero.translate(overshoot(position.x, MARGIN, WIDTH - MARGIN), overshoot(position.y, 2 * MARGIN, HEIGHT));
        for (int i = 0; i < villagers.size(); i++) {
            Walker villager = villagers.get(i);
            if (!villager.hasGoal() && random.nextDouble() < dt) villager.walkTo(anywhere(WIDTH), anywhere(HEIGHT));
            villager.update(dt);
        }
        crowd.update(dt);
    }

    private static double overshoot(double value, double least, double most) {
        return Math.max(least, Math.min(most, value)) - value;
    }

    /** Lists what to draw, with whoever stands lower in front. */
    public DrawList drawList() {
        list.clear();
        for (int i = 0; i < crowd.size(); i++)
            list.add(crowd.get(i), (float) crowd.get(i).placement().y());
        return list;
    }
}
